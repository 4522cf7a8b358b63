//! The duel's rules as a value: the problem's, another reading, a variant or a student's mistake.

use crate::settings::{Bounded, Settings, Visitor};

named! {
    /// What a move that overshoots does.
    Wall {
        /// 18, 19, 18.
        Bounce = "bounce",
        /// 18 to 16.
        TurnFirst = "turn-first",
        /// 18 to 19.
        Stop = "stop",
    }
}

named! {
    Blows {
        Together = "together",
        XFirst = "x-first",
        ZFirst = "z-first",
    }
}

named! {
    /// Which factor is divided by 100, in doubles, before the product is taken.
    DivideFirst {
        Neither = "off",
        Life = "life",
        Sum = "sum",
    }
}

named! {
    StepCount {
        Exact = "exact",
        OneMore = "one-more",
        OneLess = "one-less",
    }
}

/// How one hero moves and strikes. Weights are in tenths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub stride: i32,
    pub force: i32,
    pub skill: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub cells: i32,
    /// X's, then Z's.
    pub styles: [Style; 2],
    pub wall: Wall,
    pub last_fight: bool,
    pub blows: Blows,
    // The rest exist to replay known mistakes.
    /// With blows in turn, a hero whom the first blow kills still replies.
    pub dying_blow: bool,
    pub move_first: bool,
    pub round: bool,
    pub truncate_early: bool,
    pub divide_first: DivideFirst,
    pub corpse_walks: bool,
    pub corpse_fights: bool,
    pub zero_survives: bool,
    pub life_floor: bool,
    pub step_count: StepCount,
}

impl Default for Rules {
    fn default() -> Self {
        Rules {
            cells: 19,
            styles: [
                Style { stride: 1, force: 5, skill: 5 },
                Style { stride: 2, force: 2, skill: 8 },
            ],
            wall: Wall::Bounce,
            last_fight: false,
            blows: Blows::Together,
            dying_blow: false,
            move_first: false,
            round: false,
            truncate_early: false,
            divide_first: DivideFirst::Neither,
            corpse_walks: false,
            corpse_fights: false,
            zero_survives: false,
            life_floor: false,
            step_count: StepCount::Exact,
        }
    }
}

/// One half of a step.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Fight,
    Move,
}

impl Rules {
    /// What a step does, in order. The simulator and the pseudocode both follow this.
    pub(super) fn actions(&self) -> [Action; 2] {
        if self.move_first { [Action::Move, Action::Fight] } else { [Action::Fight, Action::Move] }
    }

    pub(super) fn is_alive(&self, life: i32) -> bool {
        life > 0 || (life == 0 && self.zero_survives)
    }
}

impl Settings for Rules {
    const GAME: &str = "duel";

    fn visit(&mut self, knob: &mut Visitor) {
        knob("cells", &mut Bounded(&mut self.cells, 3, 99));
        let keys = [["x-stride", "x-force", "x-skill"], ["z-stride", "z-force", "z-skill"]];
        for (style, [stride, force, skill]) in self.styles.iter_mut().zip(keys) {
            knob(stride, &mut Bounded(&mut style.stride, 1, self.cells as u32 - 1));
            knob(force, &mut Bounded(&mut style.force, 0, 10));
            knob(skill, &mut Bounded(&mut style.skill, 0, 10));
        }
        knob("wall", &mut self.wall);
        knob("last-fight", &mut self.last_fight);
        knob("blows", &mut self.blows);
        knob("dying-blow", &mut self.dying_blow);
        knob("move-first", &mut self.move_first);
        knob("round", &mut self.round);
        knob("truncate-early", &mut self.truncate_early);
        knob("divide-first", &mut self.divide_first);
        knob("corpse-walks", &mut self.corpse_walks);
        knob("corpse-fights", &mut self.corpse_fights);
        knob("zero-survives", &mut self.zero_survives);
        knob("life-floor", &mut self.life_floor);
        knob("step-count", &mut self.step_count);
    }
}
