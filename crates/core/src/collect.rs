//! `collect` sorts the entries of a `BTreeMap` or a `BTreeSet` first, which adds a copy of the sort to the site's
//! download for each type.

pub(crate) trait CollectByInserting: Iterator + Sized {
    fn collect_by_inserting<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> CollectByInserting for I {}
