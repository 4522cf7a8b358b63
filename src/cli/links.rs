//! Links that replay a failure in the page.

use crate::args;
use clap::ArgMatches;

fn link(page: &str, route: &str, params: &[(&str, impl AsRef<str>)]) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(params).finish();
    format!("{}#/{route}?{query}", page.split('#').next().unwrap_or(page))
}

/// Makes links to the page and the game that one call names.
pub struct Links<'a> {
    page: &'a str,
    /// The teacher's own problem has no page.
    game: Option<&'static str>,
}

impl<'a> Links<'a> {
    pub fn new(args: &'a ArgMatches) -> Links<'a> {
        let game = args::listed_game(args).map(|game| game.name());
        Links { page: args::value::<String>(args, "page"), game }
    }

    pub fn to(&self, params: &[(&str, impl AsRef<str>)]) -> Option<String> {
        Some(link(self.page, self.game?, params))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_replaces_the_pages_own_route_and_encodes_its_values() {
        let link =
            link("https://example.org/a/#/old?at=1", "new", &[("in", "1 2\n&#"), ("at", "3")]);
        assert_eq!(link, "https://example.org/a/#/new?in=1+2%0A%26%23&at=3");
    }
}
