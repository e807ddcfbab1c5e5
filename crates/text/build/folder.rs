//! One language's folder of messages, as the build and the tests read it.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The file whose messages are the language's own, and only for its other messages to refer to.
const GRAMMAR: &str = "grammar.ftl";

pub struct Folder {
    pub tag: String,
    messages: BTreeMap<String, Pattern<String>>,
    grammar: BTreeSet<String>,
}

/// What a message needs, by itself or through others.
#[derive(Default)]
pub struct Needs {
    pub arguments: BTreeSet<String>,
    pub messages: BTreeSet<String>,
}

fn paths_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

impl Folder {
    /// English comes first, and then the others by tag.
    pub fn all() -> Result<Vec<Self>> {
        let paths = paths_in("locales".as_ref())?;
        let mut all =
            paths.iter().filter(|path| path.is_dir()).map(|path| Self::read(path)).collect::<Result<Vec<_>>>()?;
        all.sort_by_key(|folder| folder.tag != "en");
        Ok(all)
    }

    fn read(path: &Path) -> Result<Self> {
        let tag = path.file_name().unwrap_or_default().display().to_string();
        let mut folder = Self { tag, messages: BTreeMap::new(), grammar: BTreeSet::new() };
        for file in paths_in(path)?.iter().filter(|file| file.extension().is_some_and(|ending| ending == "ftl")) {
            let source = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
            let resource = parser::parse_runtime(source.clone()).map_err(|(_, errors)| {
                let entry = errors[0].slice.clone().and_then(|slice| source.get(slice));
                format!("{}: {} in: {}", file.display(), errors[0], entry.unwrap_or_default())
            })?;
            for entry in resource.body {
                let Entry::Message(Message { id, value: Some(pattern), .. }) = entry else {
                    return Err(format!("{} has something that is not a plain message", file.display()).into());
                };
                folder.grammar.extend(file.ends_with(GRAMMAR).then(|| id.name.clone()));
                if folder.messages.insert(id.name.clone(), pattern).is_some() {
                    return Err(format!("{} has {} twice", folder.tag, id.name).into());
                }
            }
        }
        Ok(folder)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    /// The messages that the code may name.
    pub fn offered(&self) -> impl Iterator<Item = &str> {
        self.ids().filter(|&id| !self.grammar.contains(id))
    }

    pub fn plain_text(&self, id: &str) -> Result<&str> {
        match self.messages.get(id).map(|pattern| &pattern.elements[..]) {
            Some([PatternElement::TextElement { value }]) => Ok(value),
            _ => Err(format!("{} needs {id} in plain text", self.tag).into()),
        }
    }

    /// All of it as one Fluent file, with no comments.
    pub fn source(&self) -> String {
        let entry = |(name, pattern): (&String, &Pattern<String>)| {
            let id = fluent_syntax::ast::Identifier { name: name.clone() };
            Entry::Message(Message { id, value: Some(pattern.clone()), attributes: Vec::new(), comment: None })
        };
        serializer::serialize(&Resource { body: self.messages.iter().map(entry).collect() })
    }

    pub fn needs(&self, id: &str) -> Result<Needs> {
        let mut needs = Needs::default();
        self.add_message(id, &mut needs).map_err(|cause| format!("{id} in {}: {cause}", self.tag))?;
        Ok(needs)
    }

    fn add_message(&self, id: &str, needs: &mut Needs) -> Result<()> {
        self.add_pattern(self.messages.get(id).ok_or_else(|| format!("there is no message {id}"))?, needs)
    }

    fn add_pattern(&self, pattern: &Pattern<String>, needs: &mut Needs) -> Result<()> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_inline(inline, needs),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                self.add_inline(selector, needs)?;
                variants.iter().try_for_each(|variant| self.add_pattern(&variant.value, needs))
            }
        })
    }

    fn add_inline(&self, inline: &InlineExpression<String>, needs: &mut Needs) -> Result<()> {
        match inline {
            InlineExpression::VariableReference { id } => needs.arguments.extend([id.name.clone()]),
            InlineExpression::MessageReference { id, .. } if needs.messages.insert(id.name.clone()) => {
                self.add_message(&id.name, needs)?;
            }
            InlineExpression::MessageReference { .. } | InlineExpression::StringLiteral { .. } => {}
            _ => return Err("only variables, messages, strings and selectors can be checked".into()),
        }
        Ok(())
    }
}
