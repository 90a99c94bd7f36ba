//! The library as a game sees it. Answers are judged by code in `support`, which shares nothing
//! with it.
#![expect(
    clippy::disallowed_methods,
    reason = "the judges should not share the library's maths"
)]

mod air;
mod air_queries;
mod assist;
mod bad_input;
mod ballistics;
mod big_battles;
mod bodies;
mod bombs;
mod chains;
mod defaults;
mod fixtures;
mod fixtures_of_arcs;
mod fixtures_of_fleets;
mod fixtures_of_movers;
mod fixtures_of_people;
mod fixtures_of_sentries;
mod floors;
mod grid;
mod helm;
mod homing;
mod homing_in_games;
mod kernels;
mod lead;
mod learner;
mod learner_duels;
mod learner_in_levels;
mod levels;
mod line_of_fire;
mod lobs;
mod mounts;
mod parking;
mod racing;
mod random_shots;
mod refusals;
mod routes;
mod sampled_routes;
mod saving;
mod senses;
mod sentry_choice;
mod sentry_safety;
mod sentry_weapons;
mod settings;
mod sharing;
mod shipped_bugs;
mod spikes;
mod support;
mod tracker;
mod traffic;
mod turning;
mod turret_plans;
mod turrets;
mod vehicles_in_levels;
mod walls;
mod watcher;
