//! The options of the examples that read a graph.

use super::Outcome;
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

/// A file that has been read, and the other `N` arguments that are no options.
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
        let (options, is_undirected) = (layout(&mut args)?, flag(&mut args, "--undirected"));
        // Whatever is left is an id, even if it begins with `-`.
        let mut words = args
            .finish()
            .into_iter()
            .map(|it| it.to_string_lossy().into_owned());
        let (Some(path), Ok(words)) = (words.next(), Vec::from_iter(words).try_into()) else {
            return Err(format!("usage: {usage} (--help lists the options)").into());
        };
        let file = super::read(&path, |text| match options {
            Some(options) => options.read(text),
            None => read_graph(text),
        });
        Ok(Some(Self {
            file: file.map_err(|it| in_flags(it.to_string()))?,
            is_undirected,
            words,
        }))
    }

    pub fn graph<W: FileWeight>(&self) -> Outcome<Graph<W>> {
        Ok(if self.is_undirected {
            self.file.to_undirected_graph()
        } else {
            self.file.to_graph()
        }?)
    }

    pub fn layout(&self) -> String {
        let overruled = if self.is_undirected {
            "; --undirected"
        } else {
            ""
        };
        format!("read as {}{overruled}", self.file.layout())
    }
}

pub fn arguments(args: &[String]) -> Arguments {
    Arguments::from_vec(args.iter().map(Into::into).collect())
}

fn flag(args: &mut Arguments, name: &'static str) -> bool {
    std::iter::from_fn(|| args.contains(name).then_some(())).count() > 0
}

fn switch(args: &mut Arguments, [on, off]: [&'static str; 2]) -> Outcome<Option<bool>> {
    match (flag(args, on), flag(args, off)) {
        (true, true) => Err(format!("give {on} or {off}, not both").into()),
        (is_on, is_off) => Ok((is_on || is_off).then_some(is_on)),
    }
}

/// What the arguments state of an edge list, if anything.
fn layout(args: &mut Arguments) -> Outcome<Option<EdgeListOptions>> {
    let mut options = None::<EdgeListOptions>;
    if let Some(list) = args.opt_value_from_str::<_, String>("--columns")? {
        let column = |word: &str| {
            word.trim()
                .parse()
                .map_or(word.trim().into(), Column::Place)
        };
        options = Some(EdgeListOptions::new().columns(list.split(',').map(column)));
    }
    if let Some(delimiter) = args.opt_value_from_fn("--delimiter", delimiter)? {
        options = Some(options.unwrap_or_default().delimiter(delimiter));
    }
    if let Some(has_header) = switch(args, ["--header", "--no-header"])? {
        options = Some(options.unwrap_or_default().header(has_header));
    }
    if let Some(has_size_line) = switch(args, ["--size-line", "--no-size-line"])? {
        options = Some(options.unwrap_or_default().size_line(has_size_line));
    }
    Ok(options)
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
fn in_flags(message: String) -> String {
    let flags = [
        ("`columns`", "--columns FROM,TO[,WEIGHT]"),
        ("`delimiter`", "--delimiter"),
        ("`header`", "--header or --no-header"),
        ("`size_line`", "--size-line or --no-size-line"),
    ];
    match flags
        .into_iter()
        .find(|(option, _)| message.ends_with(option))
    {
        Some((_, flag)) => format!("{message} with {flag}"),
        None => message,
    }
}
