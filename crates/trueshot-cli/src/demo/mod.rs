//! `trueshot demo`.

mod svg;

use clap::builder::{PossibleValue, PossibleValuesParser};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use trueshot_scenes::{Recipe, Record, SCENES, Scene};

#[derive(clap::Args)]
pub struct Options {
    /// The scene to play. Without it, all are played
    #[arg(ignore_case = true, value_parser = scene_names())]
    scene: Option<String>,
    /// Also draw the paths side by side, as an SVG picture
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print one line of JSON for each scene
    #[arg(long)]
    json: bool,
    /// Ticks a second
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u16).range(10..=1000))]
    hz: u16,
}

fn scene_names() -> PossibleValuesParser {
    SCENES
        .iter()
        .map(|scene| PossibleValue::new(scene.name).help(scene.about()))
        .into()
}

struct Match {
    scene: &'static Scene,
    naive: Record,
    trueshot: Record,
}

#[derive(Serialize)]
struct Line {
    scene: &'static str,
    naive: Score,
    trueshot: Score,
}

#[derive(Serialize)]
struct Score {
    shots: u32,
    hits: u32,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let is_wanted = |scene: &&Scene| {
        options
            .scene
            .as_ref()
            .is_none_or(|name| name.eq_ignore_ascii_case(scene.name))
    };
    let play = |scene: &'static Scene| -> io::Result<Match> {
        let play = |recipe| {
            scene
                .play(recipe, &scene.setup(options.hz.into()))
                .map_err(io::Error::other)
        };
        Ok(Match {
            scene,
            naive: play(Recipe::Naive)?,
            trueshot: play(Recipe::Trueshot)?,
        })
    };
    let matches: Vec<Match> = SCENES
        .iter()
        .filter(is_wanted)
        .map(play)
        .collect::<Result<_, _>>()?;
    if let Some(path) = &options.svg {
        std::fs::write(path, svg::Picture(&matches).to_string())
            .map_err(|error| crate::file_error("write", path, &error))?;
    }
    let mut output = io::stdout().lock();
    if options.json {
        for Match {
            scene,
            naive,
            trueshot,
        } in &matches
        {
            let score = |record: &Record| Score {
                shots: record.shots,
                hits: record.hits,
            };
            serde_json::to_writer(
                &mut output,
                &Line {
                    scene: scene.name,
                    naive: score(naive),
                    trueshot: score(trueshot),
                },
            )?;
            writeln!(output)?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    writeln!(
        output,
        "{:<14}{:>22}{:>22}",
        "scene", "naive hits", "trueshot hits"
    )?;
    for Match {
        scene,
        naive,
        trueshot,
    } in &matches
    {
        let score =
            |record: &Record| format!("{}/{} {:>3}%", record.hits, record.shots, record.percent());
        writeln!(
            output,
            "{:<14}{:>22}{:>22}   {}",
            scene.name,
            score(naive),
            score(trueshot),
            scene.about()
        )?;
    }
    if let Some(path) = &options.svg {
        writeln!(output, "Drew {}", path.display())?;
    }
    Ok(ExitCode::SUCCESS)
}
