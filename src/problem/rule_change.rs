//! The rules as a student's program might have them.

/// A named change to the rules: a known mistake, or a point that can be read another way.
pub struct RuleChange<R: 'static> {
    pub id: &'static str,
    /// Any one of these counts as the change.
    pub forms: &'static [fn(&mut R)],
}

impl<R: Clone + PartialEq> RuleChange<R> {
    /// `rules` under each form that makes a difference to them.
    pub fn applied_to(&self, rules: &R) -> impl Iterator<Item = R> {
        self.forms.iter().map(|&form| changed(rules, form)).filter(move |other| other != rules)
    }
}

fn changed<R: Clone>(rules: &R, form: fn(&mut R)) -> R {
    let mut rules = rules.clone();
    form(&mut rules);
    rules
}

/// The rules with some changes applied.
pub struct ChangedRules<R> {
    pub ids: Vec<&'static str>,
    pub rules: R,
}

/// Every way to apply exactly `size` different changes, each of which makes a difference.
pub fn combinations<R: Clone + PartialEq>(
    base: &R,
    changes: &[RuleChange<R>],
    size: usize,
) -> Vec<ChangedRules<R>> {
    if size == 0 {
        return vec![ChangedRules { ids: Vec::new(), rules: base.clone() }];
    }
    let mut found = Vec::new();
    for (i, change) in changes.iter().enumerate() {
        for ChangedRules { ids, rules: partial } in combinations(base, &changes[..i], size - 1) {
            for &form in change.forms {
                let (rules, alone) = (changed(&partial, form), changed(base, form));
                // Two changes to one setting are no pair: the later simply replaces the earlier.
                if alone != *base && rules != partial && (size == 1 || rules != alone) {
                    found.push(ChangedRules { ids: [&ids[..], &[change.id]].concat(), rules });
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_changes_to_one_setting_are_no_pair() {
        let changes: [RuleChange<(u32, bool)>; 4] = [
            RuleChange { id: "short", forms: &[|rules| rules.0 = 5] },
            RuleChange { id: "long", forms: &[|rules| rules.0 = 50] },
            RuleChange { id: "same", forms: &[|rules| rules.1 = false] },
            RuleChange { id: "floor", forms: &[|rules| rules.1 = true] },
        ];
        let pairs = combinations(&(19, false), &changes, 2);
        let ids: Vec<_> = pairs.into_iter().map(|pair| pair.ids).collect();
        assert_eq!(ids, [["short", "floor"], ["long", "floor"]]);
    }
}
