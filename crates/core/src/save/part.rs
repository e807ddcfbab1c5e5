use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// A part of a document that can be bad without spoiling the rest.
#[derive(Clone, Copy, Default)]
pub enum Part<T> {
    /// Missing, or null.
    #[default]
    Absent,
    Unreadable,
    Read(T),
}

/// A list whose entries can each be bad.
pub type List<T> = Part<Vec<Part<T>>>;

impl<T> Part<T> {
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn as_ref(&self) -> Part<&T> {
        match self {
            Self::Absent => Part::Absent,
            Self::Unreadable => Part::Unreadable,
            Self::Read(value) => Part::Read(value),
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Part<U> {
        match self {
            Self::Absent => Part::Absent,
            Self::Unreadable => Part::Unreadable,
            Self::Read(value) => Part::Read(change(value)),
        }
    }

    pub fn ok(self) -> Option<T> {
        match self {
            Self::Read(value) => Some(value),
            Self::Absent | Self::Unreadable => None,
        }
    }
}

impl<T> List<T> {
    pub fn of(entries: impl IntoIterator<Item = T>) -> Self {
        Self::Read(entries.into_iter().map(Part::Read).collect())
    }

    pub fn map_each<U>(self, change: impl Fn(T) -> U) -> List<U> {
        self.map(|entries| entries.into_iter().map(|entry| entry.map(&change)).collect())
    }
}

impl<T> From<Option<T>> for Part<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Self::Read)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Part<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // As an option, so that serde also accepts a missing field.
        let Some(value) = Option::<Value>::deserialize(deserializer)? else { return Ok(Self::Absent) };
        Ok(serde_json::from_value(value).map_or(Self::Unreadable, Self::Read))
    }
}

impl<T: Serialize> Serialize for Part<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Read(value) => value.serialize(serializer),
            Self::Absent | Self::Unreadable => serializer.serialize_none(),
        }
    }
}
