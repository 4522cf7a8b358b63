// Who may import whom in www/, as docs/architecture.md has it. Imports of types count, except with VALUES.
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

/** Each uses only itself and those after it. */
const LAYERS = ['pages', 'games', 'features', 'app', 'runners', 'ui', 'core'];

const VALUES = { dependencyTypesNot: ['type-only'] };

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, i) =>
      forbid('only-lower-layers', `^www/${layer}/`, { pathNot: `^www/(${LAYERS.slice(i).join('|')})/` }),
    ),
    forbid('no-circle-of-files', '^www/', { circular: true, viaOnly: VALUES }),
    { name: 'no-circle-of-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    // The rule above takes a subfolder for a part of its parent, and so sees no circle between the two.
    forbid('no-import-from-a-parent-folder', '^(www/.+)/[^/]+/[^/]+$', { path: '^$1/[^/]+$' }),
    forbid('no-import-from-a-parent-folder', '^(www/.+)/[^/]+/[^/]+/[^/]+$', { path: '^$1/[^/]+$' }),
    forbid('no-page-uses-another', '^www/pages/([^/]+)/', { path: '^www/pages/(?!$1/)' }),
    forbid('no-page-uses-a-game', '^www/pages/', { path: '^www/games/' }),
    forbid('no-game-uses-another', '^www/games/([^/]+)/', { path: '^www/games/(?!$1/)' }),
    forbid('no-game-reaches-the-session', '^www/games/', {
      path: '^www/(app/(session|storage|address)/|core/storage)',
    }),
    forbid('no-view-reaches-its-model', '^www/games/.*\\.tsx$', {
      path: '^www/games/.*/(model|moves|frame)\\.ts$',
      ...VALUES,
    }),
  ],
  options: {
    // The imports are read by TypeScript 6, which package.json keeps beside the compiler for this.
    tsPreCompilationDeps: true,
    includeOnly: '^www/',
    exclude: ['^www/generated/', '\\.test\\.ts$'],
  },
};
