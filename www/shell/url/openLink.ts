// Opens a link from this or any other copy of the page.

import { asProblem, type Problem } from '../core/errors.ts';
import { embedded } from '../frame/presentMode.ts';
import { chosenLanguage, nearestLanguage } from '../i18n/language.ts';
import { drafts, dropDraft, keepDraft } from '../session/inputs.ts';
import { current, resume, show } from '../session/session.ts';
import { unshelved } from '../storage/largeInputs.ts';
import { fromHash, type Params, type Route, routeOf } from './link.ts';

let latest = 0;
/** The inputs of refused links, which wait in the box to be mended. */
const refused = new Map<Route, string>();

/** Whatever link is still being opened has been overtaken. */
export function cancelArrival(): void {
  latest++;
}

/** The address names a game that would not open: show that game as it was, with the link's input to mend. */
function fallBack(route: Route, { in: input }: Params): void {
  resume(route, 'none');
  if (!input) return;
  keepDraft(route, input);
  refused.set(route, input);
}

/** With `none`, the link is the page's own address; with `push`, one that was pasted. */
export async function openLink(
  address: string,
  entry: 'push' | 'none',
  keepLanguage = false,
): Promise<Problem | undefined> {
  const ticket = ++latest;
  let given: Params = {};
  try {
    const { route, params: all } = fromHash(address);
    const { lang, embed, ...rest } = all;
    if (lang && !keepLanguage && nearestLanguage(lang)) chosenLanguage.value = lang;
    if (entry === 'none') embedded.value = embed !== undefined && embed !== '0';
    given = await unshelved(rest);
    if (ticket !== latest) return;
    const problem = show({ route, params: given }, entry);
    if (problem) throw problem;
    if (drafts.peek()[route]?.text === refused.get(route)) dropDraft(route);
  } catch (thrown) {
    const problem = asProblem(thrown);
    if (ticket !== latest) return;
    if (entry === 'none') fallBack(routeOf(address) ?? current.peek().scene.route, given);
    return problem;
  }
}
