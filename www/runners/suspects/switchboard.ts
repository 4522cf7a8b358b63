// One C or C++ text that holds every change at once, since a build takes a thousand times as long as a run.
// Each slot has a number, and so has each of its other texts. LEITAI_CHANGE lists pairs of them, to be used in a run.
import type { Edit } from './changes/change.ts';
import type { Slot } from './outline/outline.ts';

const head = (count: number): string => `static short leitai_chosen[${count + 1}];
__attribute__((constructor(101))) static void leitai_choose(void) {
  const char *rest = leitai_getenv("LEITAI_CHANGE");
  for (int slot, text, length; rest && sscanf(rest, "%d%d%n", &slot, &text, &length) == 2; rest += length)
    leitai_chosen[slot] = text;
}
`;

/** What goes before a slot and after it, and how one of its other texts is put between those. */
interface Wiring {
  open: string;
  /** The last needs no test. */
  other(test: string | undefined, text: string): string;
  close: string;
}

function wiringOf({ kind, variable }: Slot, chosen: string, number: number): Wiring {
  const branch = (test: string | undefined, text: string) => `} else ${test ? `if (${test}) ` : ''}{ ${text}`;
  const choice = (cast: string): Wiring => ({
    open: `(!${chosen} ? ${cast}(`,
    other: (test, text) => `) : ${test ? `${test} ? ` : ''}${cast}(${text}`,
    close: '))',
  });
  if (kind === 'statement' || kind === 'gap') return { open: `{ if (!${chosen}) { `, other: branch, close: '} }' };
  if (!variable) return choice(kind === 'condition' ? '!!' : kind === 'clause' ? '(void)' : '');
  const { name, isGlobal } = variable;
  const copied = `; __builtin_memcpy((void *)&${name}, &leitai_table, sizeof ${name});`;
  return {
    open: `${isGlobal ? `__attribute__((constructor(102))) static void leitai_table_${number}(void)` : ''} { if (!${chosen}) {`,
    other: (test, text) => branch(test, `__typeof__(${name}) leitai_table = ${text}${copied}`),
    close: '} }',
  };
}

export class Switchboard {
  readonly text: string;
  /** By slot: its other texts. */
  private readonly others = new Map<Slot, string[]>();
  /** By line of `text`, from 1: the edit that stands there. */
  private readonly editAt: (Edit | undefined)[] = [undefined];

  constructor(source: string, edits: Edit[]) {
    for (const { slot, text } of edits) {
      const texts = this.others.get(slot) ?? [];
      this.others.set(slot, texts.includes(text) ? texts : [...texts, text]);
    }
    let [made, copied] = ['', 0];
    const add = (text: string, edit?: Edit) => {
      made += text;
      for (const _ of text.matchAll(/\n/g)) this.editAt.push(edit);
    };
    add(head(this.others.size));
    for (const { at, pieces } of this.insertions()) {
      add(source.slice(copied, at));
      copied = at;
      for (const [text, edit] of pieces) add(text, edit);
    }
    // A constant table would be read as the program is built.
    this.text = (made + source.slice(copied)).replace(/\bconst(?=\s+(int|double|char)\s+\w+\s*\[)/g, '');
  }

  /** The value of LEITAI_CHANGE. */
  setting(edits: Edit[]): string {
    const slots = [...this.others.keys()];
    return edits
      .map(({ slot, text }) => `${slots.indexOf(slot)} ${1 + (this.others.get(slot) ?? []).indexOf(text)}`)
      .join(' ');
  }

  /** The edits on whose lines the compiler found errors. */
  refused(toolOutput: string): Edit[] {
    return [...toolOutput.matchAll(/^main\.\w+:(\d+):\d+: error/gm)].flatMap(
      ([, line]) => this.editAt[Number(line)] ?? [],
    );
  }

  private insertions(): { at: number; order: number; pieces: [string, Edit?][] }[] {
    const all = [...this.others].flatMap(([slot, texts], number) => {
      const chosen = `leitai_chosen[${number}]`;
      const { open, other, close } = wiringOf(slot, chosen, number);
      const lines = texts.map((text, index): [string, Edit] => {
        const test = index + 1 < texts.length ? `${chosen} == ${index + 1}` : undefined;
        return [`${other(test, text)}\n`, { slot, text }];
      });
      const after: [string, Edit?][] = [['\n'], ...lines, [close]];
      const length = slot.to - slot.from;
      // At one place, the inner slots close first, then come gaps, and then the outer slots open first.
      if (slot.variable || !length)
        return [{ at: slot.variable?.end ?? slot.from, order: 0, pieces: [[open] as [string], ...after] }];
      return [
        { at: slot.from, order: 1 / (length + number / 1e6), pieces: [[open] as [string]] },
        { at: slot.to, order: -1 / (length + number / 1e6), pieces: after },
      ];
    });
    return all.sort((a, b) => a.at - b.at || a.order - b.order);
  }
}
