//! Reading JSON one level at a time, so that a large document is never held as a whole tree.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// A member's key, if it has one, and its value, both as they are written.
type Member<'a> = (Option<&'a str>, &'a str);

/// The text itself, without the space round it, if it is an array or an object.
pub fn document(text: &str) -> Option<&str> {
    serde_json::from_str::<&RawValue>(text)
        .ok()
        .map(RawValue::get)
        .filter(|it| it.starts_with(['[', '{']))
}

/// The members of an array or an object, or `None` if there are more than `most`.
pub fn members(text: &str, most: usize) -> Option<Vec<Member<'_>>> {
    serde_json::Deserializer::from_str(text).deserialize_any(MemberVisitor { most }).ok()
}

pub fn string(text: &str) -> Option<String> {
    serde_json::from_str(text).ok()
}

struct MemberVisitor {
    most: usize,
}

impl MemberVisitor {
    fn collect<'a, E: Error>(
        self,
        mut next: impl FnMut() -> Result<Option<Member<'a>>, E>,
    ) -> Result<Vec<Member<'a>>, E> {
        let members = std::iter::from_fn(|| next().transpose()).take(self.most + 1);
        let members: Vec<_> = members.collect::<Result<_, E>>()?;
        if members.len() > self.most { Err(E::custom("too many")) } else { Ok(members) }
    }
}

impl<'a> Visitor<'a> for MemberVisitor {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        self.collect(|| Ok(array.next_element::<&RawValue>()?.map(|value| (None, value.get()))))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        self.collect(|| {
            let entry = object.next_entry::<&RawValue, &RawValue>()?;
            Ok(entry.map(|(key, value)| (Some(key.get()), value.get())))
        })
    }
}
