//! A holder and pupils who come late and fall asleep. Once the network mends, everyone has the server's class, each
//! request of the holder's has been done once, and each pupil's History has each of their rounds once.

use rand::Rng;
use rand::seq::IndexedRandom;
use tictactoe_core::engine::Value;
use tictactoe_core::learn::Topic;
use tictactoe_core::room::{Act, ClassAct, ClassView, Membership, NewRoom, Role, RoomView, Stage};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::Name;

use crate::network::{Device, Network, Parcel, TICKS_TO_MEND, code};

const TICKS_OF_TROUBLE: usize = 1500;
const HOLDER: usize = 0;

struct Person {
    device: Device,
    wakes_at: f64,
    history: Vec<RoomView>,
}

struct Simulation {
    network: Network,
    people: Vec<Person>,
    pairings_asked: u32,
}

impl Simulation {
    fn tick(&mut self) {
        let (is_open, now) = (self.network.server.stored.contains_key(&code()), self.network.now);
        for (who, person) in self.people.iter_mut().enumerate() {
            if now >= person.wakes_at && (is_open || who == HOLDER) {
                self.network.work(who, &mut person.device);
            }
        }
        for (who, socket, parcel) in self.network.tick() {
            let Person { device, wakes_at, history } = &mut self.people[who];
            match parcel {
                Parcel::Up(text) => self.network.server.send(socket, &text),
                Parcel::Down(_) if now < *wakes_at => {}
                Parcel::Down(heard) => {
                    device.hear(socket, heard, now).inspect(|_| history.append(&mut device.client.ended_rounds));
                }
            }
        }
    }

    fn steer(&mut self, act: ClassAct) {
        let is_asked = self.people[HOLDER].device.seat().class.as_mut().unwrap().ask(act.clone()).is_ok();
        self.pairings_asked += u32::from(is_asked && act == ClassAct::Pair);
    }

    fn hold(&mut self) {
        let Some(view) = self.people[HOLDER].device.client.class.as_ref().filter(|it| !it.pupils.is_empty()) else {
            return;
        };
        let random = &mut self.network.random;
        let stalled = view.boards.choose(random).and_then(|it| Some((it.pupil(Mark::X)?, it.room.rounds_finished())));
        let act = match (random.random_range(0..400), stalled) {
            (0, _) => ClassAct::Pair,
            (1..30, _) if view.boards_in_play == 0 => ClassAct::Pair,
            (30, _) => ClassAct::Send(Topic::Exam),
            (31..35, _) => ClassAct::Game(*[Game::CLASSIC, Game::MISERE, Game::Four].choose(random).unwrap()),
            (35..39, Some((id, round))) => ClassAct::Forfeit(id, round),
            _ => return,
        };
        self.steer(act);
    }

    fn attend(&mut self, who: usize) {
        let (seat, random) = (self.people[who].device.seat(), &mut self.network.random);
        let moves = seat.position().map(|position| position.legal_moves()).unwrap_or_default();
        let Some(class) = &mut seat.class else { return };
        _ = match (class.role, class.stage, moves.choose(random)) {
            (Role::Visitor, ..) => class.ask(ClassAct::Join { name: Name::default(), face: None }),
            (_, Stage::Learning(topic), _) => class.ask(ClassAct::Finished(topic)),
            _ if random.random_bool(0.002) => seat.ask(Act::Forfeit),
            (.., Some(&cell)) => seat.ask(Act::Move(cell)),
            _ => Ok(()),
        };
    }

    fn upset(&mut self) {
        let Network { random, server, now, .. } = &mut self.network;
        let who = random.random_range(0..self.people.len());
        match random.random_range(0..300) {
            0..4 => self.people[who].device.restart(),
            4..7 => self.people[who].wakes_at = *now + random.random_range(0.0..60.0),
            7 => server.kill(),
            8..40 => server.is_down = false,
            _ => {}
        }
    }

    fn view(&self, who: usize) -> ClassView {
        self.people[who].device.client.class.clone().unwrap()
    }
}

#[test]
fn a_class_loses_nothing() {
    let (mut rounds, mut pairings) = (0, 0);
    for seed in 0..20 {
        println!("seed {seed}");
        let person = |who: usize| Person {
            device: Device::new([who as u8 * 25; 16]),
            wakes_at: (who * who) as f64,
            history: Vec::new(),
        };
        let people = (0..=3 + seed % 6).map(person).collect();
        let mut world = Simulation { network: Network::new(seed), people, pairings_asked: 0 };
        let holder = world.people[HOLDER].device.seat();
        holder.new_room = Some(NewRoom { game: Game::CLASSIC, mark: Mark::X });
        holder.class = Some(Membership::of_holder());
        for _ in 0..TICKS_OF_TROUBLE {
            world.hold();
            (1..world.people.len()).for_each(|who| world.attend(who));
            world.upset();
            world.tick();
        }
        world.network.mend();
        (0..2 * TICKS_TO_MEND).for_each(|_| world.tick());
        world.steer(ClassAct::Pair);
        (0..TICKS_TO_MEND).for_each(|_| world.tick());

        let class = world.view(HOLDER);
        assert_eq!((class.stage, class.pupils.len()), (Stage::Playing(world.pairings_asked), world.people.len() - 1));
        for who in 1..world.people.len() {
            let (view, Person { device, history, .. }) = (world.view(who), &mut world.people[who]);
            let (pupil, room_view) =
                (class.pupil(view.you.unwrap()).unwrap(), device.seat().room_view.clone().unwrap());
            let board = class.boards.iter().find(|board| board.pupil(room_view.mark()) == view.you).unwrap();
            assert_eq!((view.number, room_view.room().number), (class.number, board.room.number));
            let result = |round: &RoomView| Value::of(round.room().outcome().unwrap(), round.mark());
            let count = |value| history.iter().filter(|round| result(round) == value).count() as u32;
            assert_eq!([Value::Win, Value::Tie, Value::Loss].map(count), [pupil.wins, pupil.ties, pupil.losses]);
            rounds += history.len();
        }
        pairings += world.pairings_asked;
    }
    assert!(rounds > 500 && pairings > 100, "{rounds} rounds, {pairings} pairings");
}
