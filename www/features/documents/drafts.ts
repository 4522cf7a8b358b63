// A draft never loses a text that is replaced: it joins the versions.
import { newId } from '../../app/storage/documents.ts';
import type { ProgramLanguage } from '../../runners/base/source.ts';
import type { Draft } from './schemas.ts';

const MOST_VERSIONS = 20;

export const latestFirst = ({ versions }: Draft) => Object.entries(versions).sort(([, a], [, b]) => b.time - a.time);

export function withTextKept(draft: Draft, language: ProgramLanguage): Draft {
  const [text, earlier] = [draft.texts[language], latestFirst(draft)];
  if (!text?.trim()) return draft;
  const time = Math.max(Date.now(), (earlier[0]?.[1].time ?? 0) + 1);
  const others = earlier.filter(([, version]) => version.text !== text).slice(0, MOST_VERSIONS - 1);
  return { ...draft, versions: Object.fromEntries([[newId(), { language, text, time }], ...others]) };
}

/** `newer`, with whatever `older` has in its other languages or among its versions. */
export function joined(older: Draft, newer: Draft): Draft {
  const kept = (Object.keys(newer.texts) as ProgramLanguage[]).reduce(withTextKept, older);
  return {
    language: newer.language ?? older.language,
    texts: { ...older.texts, ...newer.texts },
    origins: { ...older.origins, ...newer.origins },
    ...((older.feats ?? newer.feats) && { feats: { ...older.feats, ...newer.feats } }),
    versions: { ...kept.versions, ...newer.versions },
  };
}
