//! GraphML, with the dialects of yEd and Graph Online.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::declared::DeclaredVertices;
use crate::graph::Vertex;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::lines::LineCounter;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::number::is_number;
use crate::graph::read::vocabulary::Role;
use crate::invalid::quoted;

const MOST_KEYS: usize = 1000;
const DEEPEST: usize = 100;

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let is_graphml = text.trim_start().starts_with('<') && text.contains("<graphml");
    is_graphml.then(|| {
        Plan::new("a GraphML graph", |assembly| GraphmlDocument::default().read(text, assembly))
    })
}

#[derive(Default)]
struct GraphmlDocument {
    vertices: DeclaredVertices,
    /// Each key's name, by its id.
    keys: HashMap<String, String>,
    /// The elements that have been opened and not yet closed.
    open: Vec<Element>,
    /// The text since the last tag.
    text: String,
    /// The name and the default of each key for edges that has one.
    defaults: Vec<(String, String)>,
    /// The name of the field that the first edge was weighed by.
    weighed_by: Option<String>,
    has_graph: bool,
}

enum Element {
    /// A `<key>`, with its name if it is for edges.
    Key(Option<String>),
    Default,
    Node(Vertex),
    Edge {
        line: usize,
        ends: [Vertex; 2],
        fields: Vec<(String, String)>,
    },
    /// A `<data>` or one of yEd's labels, with the field's name.
    Field(String),
    Other,
}

impl GraphmlDocument {
    fn read(mut self, text: &str, assembly: &mut Assembly) -> Done {
        let mut reader = Reader::from_str(text);
        let mut lines = LineCounter::new(text, 1);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let line = lines.at(reader.buffer_position() as usize);
            match reader.read_event().map_err(|fault| bad_xml(line, fault))? {
                Event::Start(_) if self.open.len() == DEEPEST => {
                    return Err(bad_xml(line, "it is nested too deeply"));
                }
                Event::Start(tag) => {
                    let element = self.element(line, &tag, assembly)?;
                    if !matches!(element, Element::Other) {
                        self.text.clear();
                    }
                    self.open.push(element);
                }
                Event::End(_) => self.close(assembly)?,
                Event::Text(text) => self.text += &text,
                Event::CData(text) => self.text += &text,
                Event::GeneralRef(name) => {
                    self.text += &unescape(&format!("&{};", &*name))
                        .map_err(|fault| bad_xml(line, fault))?;
                }
                Event::Eof if self.open.is_empty() => return self.vertices.name_vertices(assembly),
                Event::Eof => return Err(bad_xml(line, "its end is missing")),
                _ => {}
            }
        }
    }

    fn element(
        &mut self,
        line: usize,
        tag: &BytesStart,
        assembly: &mut Assembly,
    ) -> Result<Element, Refusal> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().take(MOST_KEYS) {
            let attribute = attribute.map_err(|fault| bad_xml(line, fault))?;
            let value = unescape(&attribute.value).map_err(|fault| bad_xml(line, fault))?;
            attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
        }
        let get = |names: &[&str]| {
            attributes.iter().find(|it| names.contains(&&*it.0)).map_or("", |it| &it.1)
        };
        if get(&["edgedefault"]) == "directed" || get(&["directed", "isDirect"]) == "true" {
            assembly.take_arrows_both_ways();
        }
        Ok(match tag.local_name().as_ref() {
            "key" if self.keys.len() < MOST_KEYS => {
                let name =
                    Some(get(&["attr.name"])).filter(|it| !it.is_empty()).unwrap_or(get(&["id"]));
                self.keys.insert(get(&["id"]).to_owned(), name.to_owned());
                let is_for_edges = ["edge", "all", ""].contains(&get(&["for"]));
                Element::Key(is_for_edges.then(|| name.to_owned()))
            }
            "graph" if self.open.len() == 1 && std::mem::replace(&mut self.has_graph, true) => {
                return Err(Refusal::at(line, "another graph starts here. Keep one graph."));
            }
            "default" => Element::Default,
            "node" => {
                let vertex = self.vertices.vertex(line, get(&["id"]))?;
                self.vertices.label(vertex, get(&["mainText"]));
                Element::Node(vertex)
            }
            "edge" => {
                let [a, b] = [["source", "vertex1"], ["target", "vertex2"]]
                    .map(|names| self.vertices.vertex(line, get(&names)));
                attributes.retain(|(name, _)| Role::Weight.is_named_by(name));
                Element::Edge { line, ends: [a?, b?], fields: attributes }
            }
            "data" => Element::Field(
                self.keys.get(get(&["key"])).map_or(get(&["key"]), |it| it).to_owned(),
            ),
            "NodeLabel" | "EdgeLabel" => Element::Field("label".to_owned()),
            "hyperedge" => {
                return Err(Refusal::at(
                    line,
                    "a hyperedge has more than two ends. Replace it with edges.",
                ));
            }
            _ => Element::Other,
        })
    }

    fn close(&mut self, assembly: &mut Assembly) -> Done {
        let closed = self.open.pop();
        let owner = self
            .open
            .iter_mut()
            .rfind(|it| matches!(it, Element::Key(_) | Element::Node(_) | Element::Edge { .. }));
        let text = self.text.trim().to_owned();
        match (closed, owner) {
            (Some(Element::Default), Some(Element::Key(Some(name)))) => {
                self.defaults.push((name.clone(), text));
            }
            (Some(Element::Field(name)), Some(Element::Node(vertex)))
                if ["label", "name"].contains(&&*name.to_lowercase()) =>
            {
                self.vertices.label(*vertex, &text);
            }
            (Some(Element::Field(name)), Some(Element::Edge { fields, .. }))
                if fields.len() < MOST_KEYS && !text.is_empty() =>
            {
                fields.push((name, text));
            }
            (Some(Element::Edge { line, ends, fields }), _) => {
                self.edge(line, ends, fields, assembly)?
            }
            // yEd has more elements inside a label, after its text.
            (Some(Element::Other), _) => return Ok(()),
            _ => {}
        }
        self.text.clear();
        Ok(())
    }

    /// Adds an edge, which must take its weight from the same field as the first edge did.
    fn edge(
        &mut self,
        line: usize,
        ends: [Vertex; 2],
        mut fields: Vec<(String, String)>,
        assembly: &mut Assembly,
    ) -> Done {
        fields.extend(self.defaults.iter().cloned());
        let Some((name, weight)) = weight_among(&fields) else {
            return self.vertices.edge(line, ends, "", assembly);
        };
        if self.weighed_by.is_none() && !name.eq_ignore_ascii_case("weight") {
            assembly.note(format!("Took each edge's {} as its weight.", quoted(name)));
        }
        let usual = self.weighed_by.get_or_insert_with(|| name.clone());
        if usual != name {
            let fault =
                format!("this edge has {}, where the first has {}.", quoted(name), quoted(usual));
            return Err(Refusal::at(
                line,
                format!("{fault} Give every edge the same weight field."),
            ));
        }
        self.vertices.edge(line, ends, weight, assembly)
    }
}

/// The field that is named as a weight, or else the only one with a number.
fn weight_among(fields: &[(String, String)]) -> Option<&(String, String)> {
    let named = Role::Weight.among(fields.iter().map(|(name, _)| name.as_str()));
    let mut numbers =
        fields.iter().filter(|(name, value)| is_number(value) && !name.ends_with("id"));
    let only = numbers.next().filter(|(first, _)| numbers.all(|(name, _)| name == first));
    named.map(|index| &fields[index]).or(only)
}

fn bad_xml(line: usize, fault: impl std::fmt::Display) -> Refusal {
    Refusal::at(line, format!("this GraphML is not sound XML: {fault}."))
}
