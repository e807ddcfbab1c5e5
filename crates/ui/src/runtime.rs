//! The one loop that performs effects. It is the only code that changes the model.

use tictactoe_core::learn::{Source, Verdict};
use tictactoe_core::profile::{Details, Profile};
use tictactoe_core::rules::Illegal;
use tictactoe_core::save::{LanguageTag, Preferences, Saved};
use tictactoe_core::session::{Action, Author, Refusal, Session};
use tictactoe_text::{class, t};

use crate::announcer::Announcer;
use crate::effect::{Effect, Event, FileRequest, PlayerRequest};
use crate::host::{Clipboard, Host, Place, Sound, Speaker};
use crate::kit::{DEFAULT_SIZE, FrameClock, Metrics};
use crate::model::{Model, Subject};
use crate::narrator::Narrator;
use crate::navigator::Navigator;
use crate::parts::{learning, words};
use crate::rooms::{Rooms, requests};
use crate::saving::Saving;
use crate::screen::Layer;
use crate::thinking::{Requester, Thinking};
use crate::{opening, players};

/// In seconds.
const TOAST_TIME: f64 = 2.5;
/// So that a server that never stops talking cannot freeze the game.
const MOST_MESSAGES_A_FRAME: usize = 32;

pub struct Runtime {
    pub model: Model,
    pub navigator: Navigator,
    pub saving: Saving,
    pub announcer: Announcer,
    pub narrator: Narrator,
    pub clipboard: Box<dyn Clipboard>,
    speaker: Box<dyn Speaker>,
    /// What was asked for before a page had its puzzles.
    pub postponed: Option<Effect>,
    pub has_quit: bool,
}

impl Runtime {
    pub fn new(mut saved: Saved, host: Host) -> Self {
        let is_first_start = saved == Saved::default();
        let mut rooms = Rooms::new(host.network, &host.place, host.place == Place::Window || !is_first_start);
        if is_first_start {
            saved.profile = Profile::new(rooms.random_player_id(), Details::default());
        }
        let tidy = saved.forget_deleted(host.clock.now()).then_some(Effect::Save);
        let model = Model {
            history: saved.profile.session.history(),
            metrics: Metrics::new(DEFAULT_SIZE.into(), saved.preferences.text_size, false),
            subject: Subject::Home,
            toast: None,
            thinking: Thinking::new(host.thinker),
            rooms,
            place: host.place,
            given_language: host.language,
            clock: host.clock,
            system: host.system,
            voice: host.voice,
            fonts: host.fonts,
            frames: FrameClock::default(),
            is_touched: false,
            saved,
        };
        model.follow_language();
        let resume = requests::resume(&model.saved, model.is_in_window(), model.clock.now());
        let missing_font = model.missing_font(model.wanted_language());
        let mut runtime = Self {
            navigator: Navigator::new(&model),
            model,
            saving: Saving::new(host.store, host.files),
            announcer: Announcer::default(),
            narrator: Narrator::default(),
            clipboard: host.clipboard,
            speaker: host.speaker,
            postponed: None,
            has_quit: false,
        };
        runtime.perform(tidy.into_iter().chain([resume]).chain(missing_font));
        runtime
    }

    /// Performs effects in order, each followed by those that it leads to.
    pub fn perform(&mut self, effects: impl IntoIterator<Item = Effect>) {
        let mut stack = vec![Effect::from_iter(effects)];
        while let Some(effect) = stack.pop() {
            match effect {
                Effect::All(effects) => stack.extend(effects.into_iter().rev()),
                effect => stack.extend(self.step(effect)),
            }
        }
    }

    /// Performs one effect, and gives what it leads to.
    fn step(&mut self, effect: Effect) -> Option<Effect> {
        let Self { model, navigator, .. } = self;
        match effect {
            Effect::Do(action) => return self.apply(Author::Here, action),
            Effect::Computer(revision, action) => return self.apply(Author::Computer { revision }, action),
            Effect::Open(route) => navigator.open(route, model),
            Effect::Back => return navigator.go_back(model),
            Effect::Home => navigator.go_home(),
            Effect::Menu => navigator.toggle_menu(model),
            Effect::Notify(event) => return navigator.notify(event, model),
            Effect::Reply(screen, reply) => return navigator.reply_to(screen, reply, model),
            Effect::Solve(set, puzzles) => {
                let next = puzzles.iter().min_by_key(|puzzle| model.session().progress().solved(set, puzzle))?;
                let solve = Action::Solve(Source::Set(set), next.clone());
                return Some(Effect::All(vec![solve.into(), Event::SetOpened(puzzles).into()]));
            }
            Effect::Learn(topic) => return Some(learning::open_topic(topic, model.session().progress())),
            Effect::OpenDaily(_) | Effect::Train if !model.system.has_puzzles(true) => self.postponed = Some(effect),
            Effect::OpenDaily(day) => return Some(learning::open_daily(day, model)),
            Effect::Train => return model.session().next_in_trainer(model.today()).map(Effect::Do),
            Effect::Hint => {
                return Some(Effect::All(vec![Action::TakeHint.into(), Effect::ThinkAgain, Event::HintAsked.into()]));
            }
            Effect::ThinkAgain => model.thinking.retry_if_stuck(),
            Effect::SetPreferences(preferences) => {
                model.saved.preferences = preferences;
                model.follow_language();
                return Some(Effect::Save);
            }
            Effect::PickLanguage(language) => {
                model.given_language = None;
                let language = language.and_then(|it| LanguageTag::parse(it.tag()));
                return Some(Effect::SetPreferences(Preferences { language, ..model.preferences() }));
            }
            Effect::Sound(_) if model.preferences().muted => {}
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::ReadAloud => self.narrator.read(navigator.narration(model), model),
            Effect::Toast(words) => {
                model.toast = Some((words.clone(), model.time() + TOAST_TIME));
                self.announcer.say(words);
            }
            Effect::Announce(words) => self.announcer.say(words),
            Effect::Copy { text, remark } => {
                let is_copied = self.clipboard.copy(text).is_ok();
                return Some(Effect::Toast(if is_copied { remark } else { t!(copy_failed) }));
            }
            Effect::Share(link) if self.clipboard.share(&link) => {}
            Effect::Share(text) => return Some(Effect::Copy { text, remark: t!(link_copied) }),
            Effect::Visit(link) => model.system.visit(&link),
            Effect::Paste => self.clipboard.request_paste(),
            Effect::OpenRecord(text) => return Some(opening::pasted(&text, &model.saved)),
            Effect::Online(request) => {
                return Some(requests::perform(request, &mut model.rooms, &mut model.saved, model.clock.now()));
            }
            Effect::SaveResults(code) => {
                return Some(FileRequest::ExportResults(class::csv(model.rooms.class(code)?)).into());
            }
            Effect::File(request) => return Some(self.saving.request(request, &model.saved, &*model.system)),
            Effect::Player(request) => return Some(self.change_players(request)),
            Effect::Save => self.saving.save(&model.saved),
            Effect::Quit => self.has_quit = true,
            Effect::All(_) => return Some(effect),
        }
        None
    }

    fn apply(&mut self, author: Author, action: Action) -> Option<Effect> {
        let model = &mut self.model;
        let side_before = model.session().side().map(|side| side.purpose);
        // Finding the time zone is slow the first time, and only these puzzles need it.
        let is_dated = matches!(model.session().source(), Some(Source::Daily(_) | Source::Trainer(_)));
        let now = if is_dated { model.now() } else { model.clock.now().into() };
        let applied = match model.saved.apply(author, action.clone(), now) {
            Ok(applied) => applied,
            Err(Refusal::Illegal(cause)) if cause != Illegal::Over => {
                let words = words::refusal(model.session().position(), cause);
                return Some(Effect::All(vec![Effect::Announce(words), Event::Refused(cause).into()]));
            }
            Err(_) => return None,
        };
        if action == Action::ClearHistory {
            model.saved.profile.online.leave_finished(now.seconds);
        }
        model.history = model.session().history();
        self.navigator.follow_action(&action, side_before, model);
        let effects = [
            Some(Effect::Save),
            applied.has_kept_round.then(|| Effect::Toast(t!(round_kept))),
            sound_after(&action, model.session()).map(Effect::Sound),
            // A room's round goes to History behind whatever screen is showing.
            (!matches!(action, Action::AddToHistory(_))).then(|| Event::Acted(action).into()),
            applied.has_earned_star.then(|| Event::StarEarned.into()),
        ];
        Some(effects.into_iter().flatten().collect())
    }

    fn change_players(&mut self, request: PlayerRequest) -> Effect {
        let Model { saved, rooms, clock, .. } = &mut self.model;
        let changes = saved.changes_of_player;
        let next = players::perform(request, saved, || rooms.random_player_id(), clock.now());
        let has_changed = saved.changes_of_player != changes;
        let resume =
            has_changed.then(|| requests::resume(&self.model.saved, self.model.is_in_window(), self.model.clock.now()));
        let replaced = has_changed.then(|| self.follow_new_game());
        [replaced, Some(Effect::Save), Some(next), resume].into_iter().flatten().collect()
    }

    /// Shows another game in place of this one. The window keeps its own size.
    fn replace_game(&mut self, saved: Saved) -> Effect {
        let preferences = Preferences { window: self.model.preferences().window, ..saved.preferences };
        self.model.saved = Saved { preferences, ..saved };
        self.follow_new_game()
    }

    fn follow_new_game(&mut self) -> Effect {
        self.model.follow_language();
        self.model.history = self.model.session().history();
        self.model.thinking.forget();
        // The other tab may have been behind this one in a room.
        self.model.rooms.sync_now();
        Event::Replaced.into()
    }

    pub fn poll_store(&mut self) {
        let replaced = self.saving.take_incoming().map(|saved| self.replace_game(saved));
        self.perform(replaced);
        if self.navigator.layer() != Layer::Question {
            let effect = self.saving.next_effect(&self.model.saved);
            self.perform(effect);
        }
    }

    pub fn poll_puzzles(&mut self) {
        if self.model.system.has_puzzles(self.postponed.is_some()) {
            let postponed = self.postponed.take();
            self.perform(postponed);
        }
    }

    pub fn poll_rooms(&mut self) {
        let now = self.model.clock.now();
        let began = self.model.rooms.check_hosting(&mut self.model.saved.hosting);
        self.perform(began);
        for _ in 0..MOST_MESSAGES_A_FRAME {
            let Some(effect) = self.model.rooms.receive(&mut self.model.saved.profile.online, now) else { break };
            self.model.frames.request_frame();
            self.perform([effect]);
        }
        self.navigator.follow_model(&self.model);
        while let Some(effect) = self.model.rooms.tidy(&mut self.model.saved.profile.online, self.navigator.room(), now)
        {
            self.perform([effect]);
        }
        let is_listing = matches!(self.navigator.subject(), Subject::Online(_));
        self.model.rooms.poll(&self.model.saved.profile, is_listing, now, &self.model.frames);
    }

    pub fn poll_thinker(&mut self) {
        // Move values count as help as soon as they show on the player's turn.
        let session = self.model.session();
        let shows_values = self.is_playing_here() && self.model.shows_values() && session.awaits_person();
        let is_first_help = shows_values && session.side().is_none() && session.is_unhelped();
        self.perform(is_first_help.then(|| Action::TakeHint.into()));

        self.choose_task();
        let is_dialog_open = self.navigator.layer() == Layer::Question;
        let replies =
            self.model.thinking.take_replies(&self.model.saved.profile.session, is_dialog_open, &self.model.frames);
        if replies != Effect::NONE {
            self.perform([replies]);
            self.choose_task();
        }
    }

    /// Whether the session's round is on the screen, in the window or tab that is in use.
    fn is_playing_here(&self) -> bool {
        self.navigator.is_about_round() && !self.saving.is_following
    }

    /// The computer's move comes before any screen's task, but waits while a dialog is open.
    fn choose_task(&mut self) {
        let waits = self.navigator.layer() == Layer::Question && !self.model.thinking.is_stuck();
        let may_move = self.is_playing_here() && !waits;
        let model = &mut self.model;
        let for_session = may_move.then(|| model.thinking.task_for(&model.saved.profile.session)).flatten();
        let for_screen = || self.navigator.task(model).map(|(task, id)| (task, Requester::Screen(id)));
        let wanted = for_session.or_else(for_screen);
        model.thinking.run(wanted, &model.frames);
    }
}

fn sound_after(action: &Action, session: &Session) -> Option<Sound> {
    let is_puzzle = session.source().is_some();
    let result = Sound::of_result(session.round());
    match action {
        Action::Judge(_) if is_puzzle => match session.side()?.verdict {
            Some(Verdict::Right) => Some(Sound::Win),
            Some(Verdict::Wrong) => Some(Sound::Loss),
            _ => Some(Sound::Move),
        },
        Action::Play(_) if is_puzzle || result.is_none() => Some(Sound::Move),
        Action::Play(_) | Action::Forfeit(_) if session.side().is_none() && session.match_winner().is_some() => {
            Some(Sound::Match)
        }
        Action::Play(_) | Action::Forfeit(_) => result,
        Action::OpenLink(_) => result.filter(|_| session.link_side().is_some()),
        _ => None,
    }
}
