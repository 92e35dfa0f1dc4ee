//! The options of the examples that read a graph.

use super::{Outcome, one_word};
use pathseek::formats::{Column, EdgeListOptions, FileWeight, GraphFile, read_graph};
use pathseek::graph::Graph;
use pico_args::Arguments;

const OPTIONS: &str = "\
FILE is a DIMACS file, a Matrix Market file or an edge list. How it was read goes to standard error.

  --undirected                  every edge goes both ways
  --columns FROM,TO[,WEIGHT]    by name, or by place from 0
  --delimiter CHARACTER         or `tab`, or `space` for any white space
  --header, --no-header         whether a row names the columns
  --size-line, --no-size-line   whether the first line is like `NODES EDGES`
  --help                        prints this";

/// A file that has been read, and the other `N` arguments that are not options.
pub struct Input<const N: usize> {
    pub file: GraphFile,
    pub is_undirected: bool,
    pub words: [String; N],
}

impl<const N: usize> Input<N> {
    /// Reads the file that `args` name. For `--help`, it prints that and gives `None`.
    pub fn read(mut args: Arguments, usage: &str) -> Outcome<Option<Self>> {
        if args.contains("--help") {
            println!("usage: {usage}\n\n{OPTIONS}");
            return Ok(None);
        }
        let options = edge_list_options(&mut args)?;
        let is_undirected = take_flag(&mut args, "--undirected");

        // Whatever is left is an id, even if it begins with `-`.
        let rest = args.finish();
        let mut rest = rest.iter().map(|word| word.to_string_lossy().into_owned());
        let usage_error = || format!("usage: {usage} (--help lists the options)");
        let path = rest.next().ok_or_else(usage_error)?;
        let words: Vec<String> = rest.collect();
        let words = words.try_into().map_err(|_| usage_error())?;

        let file = super::read(&path, |text| match options {
            Some(options) => options.read(text),
            None => read_graph(text),
        });
        let file = file.map_err(|error| with_flag_hint(error.to_string()))?;
        Ok(Some(Self {
            file,
            is_undirected,
            words,
        }))
    }

    pub fn graph<W: FileWeight>(&self) -> Outcome<Graph<W>> {
        let graph = if self.is_undirected {
            self.file.to_undirected_graph()?
        } else {
            self.file.to_graph()?
        };
        Ok(graph)
    }

    /// How the file was read, in one line.
    pub fn layout(&self) -> String {
        let overruled = if self.is_undirected {
            "; --undirected"
        } else {
            ""
        };
        format!("read as {}{overruled}", self.file.layout())
    }
}

/// The ids of `nodes`, with a space between each two.
pub fn join_ids(file: &GraphFile, nodes: &[u32]) -> String {
    let ids = nodes.iter().filter_map(|&node| file.names().name(node));
    let words: Vec<String> = ids.map(one_word).collect();
    words.join(" ")
}

pub fn arguments(args: &[String]) -> Arguments {
    Arguments::from_vec(args.iter().map(Into::into).collect())
}

/// Removes every use of a flag, and says whether there was one.
fn take_flag(args: &mut Arguments, name: &'static str) -> bool {
    let mut is_given = false;
    // `contains` removes what it finds.
    while args.contains(name) {
        is_given = true;
    }
    is_given
}

/// Removes two opposite flags, and says which was given, if either.
fn take_switch(args: &mut Arguments, on: &'static str, off: &'static str) -> Outcome<Option<bool>> {
    let is_on = take_flag(args, on);
    let is_off = take_flag(args, off);
    if is_on && is_off {
        return Err(format!("give {on} or {off}, not both").into());
    }
    Ok((is_on || is_off).then_some(is_on))
}

/// What the arguments state of an edge list, if anything.
fn edge_list_options(args: &mut Arguments) -> Outcome<Option<EdgeListOptions>> {
    let mut options = None::<EdgeListOptions>;
    if let Some(list) = args.opt_value_from_str::<_, String>("--columns")? {
        options = Some(EdgeListOptions::new().columns(list.split(',').map(column)));
    }
    if let Some(delimiter) = args.opt_value_from_fn("--delimiter", delimiter)? {
        options = Some(options.unwrap_or_default().delimiter(delimiter));
    }
    if let Some(has_header) = take_switch(args, "--header", "--no-header")? {
        options = Some(options.unwrap_or_default().header(has_header));
    }
    if let Some(has_size_line) = take_switch(args, "--size-line", "--no-size-line")? {
        options = Some(options.unwrap_or_default().size_line(has_size_line));
    }
    Ok(options)
}

fn column(word: &str) -> Column {
    let word = word.trim();
    match word.parse() {
        Ok(index) => Column::Place(index),
        Err(_) => Column::from(word),
    }
}

fn delimiter(word: &str) -> Result<u8, &'static str> {
    match word.as_bytes() {
        b"tab" | b"\\t" => Ok(b'\t'),
        b"space" => Ok(b' '),
        &[mark] => Ok(mark),
        _ => Err("--delimiter takes one ASCII character, `tab` or `space`"),
    }
}

/// Adds the flag for the option that a message ends by naming.
fn with_flag_hint(message: String) -> String {
    let flags = [
        ("`columns`", "--columns FROM,TO[,WEIGHT]"),
        ("`delimiter`", "--delimiter"),
        ("`header`", "--header or --no-header"),
        ("`header(false)`", "--no-header"),
        ("`size_line`", "--size-line or --no-size-line"),
        ("`size_line(false)`", "--no-size-line"),
    ];
    for (option, flag) in flags {
        if message.ends_with(option) {
            return format!("{message} with {flag}");
        }
    }
    message
}
