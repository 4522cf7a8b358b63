//! The duel's rules as a value: the problem's, another reading, a variant or a student's mistake.

use crate::base::settings::{Bounded, Settings, Visitor};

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
    /// The order of the two attacks of a fight.
    Blows {
        /// Both use life from before the fight, as the problem states.
        Together = "together",
        /// Z replies with the life that X left him.
        XFirst = "x-first",
        /// X replies with the life that Z left him.
        ZFirst = "z-first",
    }
}

named! {
    /// Which factor is divided by 100, in doubles, before the product is taken.
    DivideFirst {
        /// The attack is worked out in integers.
        Neither = "off",
        /// `(life + 10) / 100`.
        Life = "life",
        /// The weighted sum over 100.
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
    /// Cells a step; fewer than the board has.
    pub stride: i32,
    pub force: i32,
    pub skill: i32,
}

/// The duel's rules, which default to the problem's. Each field is a setting of a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub cells: i32,
    /// X's, then Z's.
    pub styles: [Style; 2],
    /// What a hero does at a wall. This is the problem's trap, and the commonest mistake.
    pub wall: Wall,
    /// One more fight is checked for after step N.
    pub last_fight: bool,
    /// Whether both attacks use life from before the fight.
    pub blows: Blows,
    // The rest exist to replay known mistakes.
    /// With blows in turn, a hero whom the first blow kills still replies.
    pub dying_blow: bool,
    /// Each step moves and then fights.
    pub move_first: bool,
    /// The attack is rounded, halves upward.
    pub round: bool,
    /// The weighted sum loses its fraction before it is multiplied.
    pub truncate_early: bool,
    /// Doubles can leave an attack just short of a whole number.
    pub divide_first: DivideFirst,
    /// A dead hero keeps moving.
    pub corpse_walks: bool,
    /// Heroes on one cell fight, dead or not.
    pub corpse_fights: bool,
    /// Only life below 0 is death.
    pub zero_survives: bool,
    /// Negative life is printed as 0.
    pub life_floor: bool,
    /// The loop can be off by one.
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

    fn visit(&mut self, visitor: &mut Visitor) {
        visitor("cells", &mut Bounded(&mut self.cells, 3, 99));
        let keys = [["x-stride", "x-force", "x-skill"], ["z-stride", "z-force", "z-skill"]];
        for (style, [stride, force, skill]) in self.styles.iter_mut().zip(keys) {
            visitor(stride, &mut Bounded(&mut style.stride, 1, self.cells as u32 - 1));
            visitor(force, &mut Bounded(&mut style.force, 0, 10));
            visitor(skill, &mut Bounded(&mut style.skill, 0, 10));
        }
        visitor("wall", &mut self.wall);
        visitor("last-fight", &mut self.last_fight);
        visitor("blows", &mut self.blows);
        visitor("dying-blow", &mut self.dying_blow);
        visitor("move-first", &mut self.move_first);
        visitor("round", &mut self.round);
        visitor("truncate-early", &mut self.truncate_early);
        visitor("divide-first", &mut self.divide_first);
        visitor("corpse-walks", &mut self.corpse_walks);
        visitor("corpse-fights", &mut self.corpse_fights);
        visitor("zero-survives", &mut self.zero_survives);
        visitor("life-floor", &mut self.life_floor);
        visitor("step-count", &mut self.step_count);
    }
}
