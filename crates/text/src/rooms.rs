//! What goes on in a room, and what can go wrong with it.

use tictactoe_core::room::{Cause, ConnectionError, MOST_PUPILS, RoomEvent};

use crate::t;

/// A message about the friend, who may have given no name.
#[macro_export]
macro_rules! of_friend {
    ($id:ident, $friend:expr $(, $($rest:tt)*)?) => {{
        let friend: Option<&str> = $friend;
        $crate::t!($id, is_named = friend.is_some(), friend = friend.unwrap_or_default() $(, $($rest)*)?)
    }};
}

/// None for a move or a result, which have the words of any round.
pub fn event(event: RoomEvent, friend: Option<&str>) -> Option<String> {
    Some(match event {
        RoomEvent::FriendJoined => of_friend!(friend_joined, friend),
        RoomEvent::NewRound => t!(rematch_began),
        RoomEvent::Undone => t!(move_taken_back),
        RoomEvent::FriendAsksToUndo => of_friend!(friend_asks_to_undo, friend),
        RoomEvent::FriendRefusedUndo => of_friend!(friend_refused_undo, friend),
        RoomEvent::FriendWantsRematch => of_friend!(friend_wants_rematch, friend),
        RoomEvent::FriendLeft => of_friend!(friend_left, friend),
        RoomEvent::Moved(..) | RoomEvent::Ended(_) => return None,
    })
}

pub fn presence(is_here: bool, friend: Option<&str>) -> String {
    if is_here { of_friend!(friend_is_here, friend) } else { of_friend!(friend_is_away, friend) }
}

pub fn error(error: &ConnectionError) -> String {
    match error {
        ConnectionError::Unreachable(None) => t!(server_unreachable),
        ConnectionError::Unreachable(Some(cause)) => t!(server_unreachable_because, cause),
        ConnectionError::Garbled => t!(server_garbled),
        ConnectionError::Refused(cause) => refusal(*cause),
    }
}

pub fn refusal(cause: Cause) -> String {
    match cause {
        Cause::NoRoom => t!(room_not_found),
        Cause::Full => t!(room_full),
        Cause::ClassFull => t!(class_full, count = MOST_PUPILS),
        Cause::ClassClosed => t!(class_closed),
        Cause::CodeTaken => t!(room_code_taken),
        Cause::Version | Cause::BadMessage | Cause::TooLarge => t!(server_other_version),
        Cause::TooFast => t!(server_too_fast),
        Cause::TooManyConnections => t!(server_too_many_connections),
        Cause::TooManyNewRooms => t!(server_too_many_rooms),
        Cause::TooManyCodes => t!(server_too_many_codes),
        Cause::ServerFull => t!(server_full),
        Cause::Storage => t!(server_cannot_save),
        Cause::Stale | Cause::NotYourTurn | Cause::Illegal | Cause::NotNow | Cause::Unknown => t!(server_refused),
    }
}
