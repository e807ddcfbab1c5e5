//! Joins the English messages into one file, and declares a struct for each with its arguments as fields.
//! `t!` builds that struct, so a wrong id or argument does not compile.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const FOLDER: &str = "locales/en";

type Messages<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;
type Names<'a> = BTreeSet<&'a str>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files = fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    let source = files.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n");
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let entry = errors[0].slice.clone().and_then(|slice| source.get(slice));
        format!("{} in:\n{}", errors[0], entry.unwrap_or_default())
    })?;

    let mut messages = Messages::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let pattern = message.value.as_ref().ok_or_else(|| format!("{} is empty", message.id.name))?;
            if messages.insert(message.id.name, pattern).is_some() {
                return Err(format!("{} is there twice", message.id.name).into());
            }
        }
    }
    let mut structs = String::new();
    for (id, pattern) in &messages {
        let fields: String = arguments(pattern, &messages).iter().map(|name| format!("pub {name}: (), ")).collect();
        structs += &format!("pub struct {id} {{ {fields}}}\n");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    fs::write(out.join("signatures.rs"), structs)?;
    Ok(fs::write(out.join("en.ftl"), &source)?)
}

/// The arguments of a pattern, with those of the messages that it refers to.
fn arguments<'a>(pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> Names<'a> {
    let of_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => Names::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => inline_arguments(inline, messages),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let in_variants = variants.iter().flat_map(|variant| arguments(&variant.value, messages));
            in_variants.chain(inline_arguments(selector, messages)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn inline_arguments<'a>(inline: &InlineExpression<&'a str>, messages: &Messages<'a>) -> Names<'a> {
    match inline {
        InlineExpression::VariableReference { id } => [id.name].into(),
        InlineExpression::MessageReference { id, .. } => {
            arguments(messages.get(id.name).unwrap_or_else(|| panic!("there is no message {}", id.name)), messages)
        }
        InlineExpression::StringLiteral { .. } => Names::new(),
        other => panic!("this script cannot check {other:?}"),
    }
}
