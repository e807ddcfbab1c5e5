//! What a code leads to on the server. Whoever is connected to it is known by the hash of their secret, their key.

use serde::{Deserialize, Serialize};

use super::{Address, Cause, Class, ClassView, FromPlayer, FromServer, Hello, Referee, Response, SecretHash};
use crate::rules::Mark;

/// Its JSON is the database's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum RoomOrClass {
    Room(Referee),
    Class(Class),
}

/// `present` has the keys of those who are connected.
impl RoomOrClass {
    pub fn has_member(&self, key: &SecretHash) -> bool {
        match self {
            Self::Room(referee) => referee.seat_of(key).is_some(),
            Self::Class(class) => class.has_member(key),
        }
    }

    /// Lets a visitor into what was `found`, or opens what their hello asks for.
    pub fn admit(found: Option<&Self>, hello: &Hello, key: SecretHash, present: &[SecretHash]) -> Result<Self, Cause> {
        let room = match (found, hello.open_class) {
            (None, Some(game)) => return Ok(Self::Class(Class::new(game, key))),
            (Some(found), _) if hello.opens() && !found.has_member(&key) => return Err(Cause::CodeTaken),
            (Some(Self::Class(_)), _) if !hello.knows_classes => return Err(Cause::Version),
            (Some(class @ Self::Class(_)), _) => return Ok(class.clone()),
            (Some(Self::Room(referee)), _) => Some(referee),
            (None, None) => None,
        };
        let is_here = |mark| room.is_some_and(|referee| is_here(referee, mark, present));
        Referee::admit(room, hello, key, is_here).map(Self::Room)
    }

    /// If it changes, everyone is to be sent their state.
    pub fn receive(
        &mut self,
        key: &SecretHash,
        message: FromPlayer,
        present: &[SecretHash],
    ) -> Result<Response, Cause> {
        match self {
            Self::Class(class) => Ok(class.receive(key, message, present)),
            Self::Room(_) if matches!(message, FromPlayer::Class(_)) => Err(Cause::BadMessage),
            Self::Room(referee) => {
                let mark = referee.seat_of(key).ok_or(Cause::NoRoom)?;
                Ok(referee.receive(mark, message, is_here(referee, mark.other(), present)))
            }
        }
    }

    pub fn state_for(
        &self,
        key: &SecretHash,
        present: &[SecretHash],
        has_site: bool,
        address: Option<Address>,
    ) -> Result<FromServer, Cause> {
        Ok(match self {
            Self::Class(class) => {
                FromServer::Class(Box::new(ClassView { has_site, address, ..class.view_for(key, present) }))
            }
            Self::Room(referee) => {
                let mark = referee.seat_of(key).ok_or(Cause::NoRoom)?;
                referee.state_for(mark, is_here(referee, mark.other(), present), has_site, address)
            }
        })
    }
}

fn is_here(referee: &Referee, mark: Mark, present: &[SecretHash]) -> bool {
    present.iter().any(|key| referee.seat_of(key) == Some(mark))
}
