// The catalogues as one text that compresses well: the first language whole, and then the others side by side, message
// by message and without their ids. The two Chinese scripts share much, but gzip looks only 32 kB back.

export interface PackedCatalogues {
  languages: string[];
  first: string;
  others: string[];
}

const ID = /^(-?[a-z][\w-]* =)/m;

/** Each message's `id =`, with all that follows up to the next. */
function entries(source: string): [string, string][] {
  const [, ...parts] = source.split(ID);
  return parts.flatMap((part, i) => (i % 2 ? [] : [[part, parts[i + 1] ?? ''] as [string, string]]));
}

/** Throws if a language lacks one of the first's messages. */
export function packCatalogues(sources: Record<string, string>): PackedCatalogues {
  const [first = '', ...rest] = Object.values(sources);
  const texts = rest.map((source) => new Map(entries(source)));
  const others = entries(first).flatMap(([id]) =>
    texts.map((own) => {
      const text = own.get(id);
      if (text === undefined) throw new Error(`A language has no message “${id}”.`);
      return text;
    }),
  );
  return { languages: Object.keys(sources), first, others };
}

/** One language's Fluent source. */
export function unpackCatalogue({ languages, first, others }: PackedCatalogues, language: string): string {
  const place = languages.indexOf(language) - 1;
  if (place < 0) return first;
  return entries(first)
    .map(([id], i) => id + others[i * (languages.length - 1) + place])
    .join('');
}
