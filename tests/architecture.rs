//! The imports of `src/` follow `docs/architecture.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// From the bottom up. A module may import only from the layers before its own, though
/// the small vocabulary of the first is shared within it too.
const LAYERS: [&[&str]; 8] = [
    &["choice", "date", "english", "gradual", "invalid", "seed", "typed_text", "whole_number"],
    &["draw"],
    &["graph"],
    &["dungeon", "maze"],
    &["lesson"],
    &["play", "print"],
    &["app"],
    &["ui"],
];
const BROWSER_CRATES: [&str; 7] =
    ["gloo", "js_sys", "wasm_bindgen", "web_sys", "yew", "yew_agent", "yew_router"];

/// A path such as `maze::shape::Grid`, from the crate's root.
type Name = String;

/// One file, without its tests.
#[derive(Default)]
struct Module {
    children: Vec<String>,
    /// Names that it brings into scope, and how it spells each.
    uses: BTreeMap<String, Vec<String>>,
    /// The paths that it needs. Re-exporting is not needing.
    paths: Vec<Vec<String>>,
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        let name = item.ident.to_string();
        if !name.ends_with("tests") && name != "testing" {
            self.children.push(name);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        for path in leaves(&item.tree, &[]) {
            self.uses.insert(path[path.len() - 1].clone(), path.clone());
            if matches!(item.vis, Visibility::Inherited) {
                self.paths.push(path);
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<Vec<String>> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &with(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, prefix)).collect(),
        UseTree::Name(leaf) if leaf.ident != "self" => vec![with(&leaf.ident)],
        UseTree::Rename(leaf) => vec![with(&leaf.ident)],
        UseTree::Name(_) | UseTree::Glob(_) => vec![prefix.to_vec()],
    }
}

fn child(parent: &str, name: &str) -> Name {
    if parent.is_empty() { name.to_owned() } else { format!("{parent}::{name}") }
}

struct Library(BTreeMap<Name, Module>);

impl Library {
    fn read() -> Self {
        let mut library = Self(BTreeMap::new());
        library.add(String::new(), &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"));
        library
    }

    fn add(&mut self, name: Name, file: &Path) {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        for part in &module.children {
            let files: [PathBuf; 2] = [format!("{part}.rs"), format!("{part}/mod.rs")]
                .map(|end| file.with_file_name(end));
            self.add(child(&name, part), files.iter().find(|file| file.exists()).unwrap());
        }
        self.0.insert(name, module);
    }

    /// The module that defines what `path` means in `from`, following re-exports.
    fn home<'a>(&'a self, from: &'a str, path: &[String]) -> &'a str {
        let Some((first, rest)) = path.split_first() else { return from };
        match (first.as_str(), self.0.get_key_value(&child(from, first))) {
            ("crate", _) => self.home("", rest),
            ("super", _) => {
                self.home(from.rsplit_once("::").map_or("", |(parent, _)| parent), rest)
            }
            (_, Some((child, _))) => self.home(child, rest),
            _ => match self.0[from].uses.get(first).filter(|spelt| spelt[0] != *first) {
                Some(spelt) => self.home(from, &[spelt, rest].concat()),
                None => from,
            },
        }
    }

    fn imports(&self) -> Vec<(&str, &str)> {
        let modules = self.0.iter().map(|(name, module)| (name.as_str(), module));
        let all = modules.flat_map(|(name, module)| {
            module.paths.iter().map(move |path| (name, self.home(name, path)))
        });
        all.filter(|(from, to)| from != to).collect()
    }
}

fn top(name: &str) -> &str {
    name.split_once("::").map_or(name, |(top, _)| top)
}

fn layer(name: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&top(name)));
    found.unwrap_or_else(|| panic!("`{name}` is in no layer"))
}

#[test]
fn imports_run_downwards() {
    let library = Library::read();
    let mut imports = library.imports();
    assert!(imports.contains(&("maze::growth", "maze::carved")));
    imports.retain(|&(from, to)| top(from) != top(to) && layer(to) >= layer(from).max(1));
    assert_eq!(imports, []);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let library = Library::read();
    let mut circles = tarjan_scc(&DiGraphMap::<&str, ()>::from_edges(library.imports()));
    circles.retain(|files| files.len() > 1);
    assert_eq!(circles, Vec::<Vec<&str>>::new());
}

#[test]
fn only_the_interface_knows_of_browsers() {
    let knows =
        |module: &Module| module.paths.iter().any(|path| BROWSER_CRATES.contains(&&*path[0]));
    let library = Library::read();
    let mut knowing: Vec<_> =
        library.0.iter().filter(|(_, module)| knows(module)).map(|(name, _)| top(name)).collect();
    knowing.dedup();
    assert_eq!(knowing, ["ui"]);
}
