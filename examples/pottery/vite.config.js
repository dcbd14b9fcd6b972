export default {
  // These two are only for `file:../..`, a link to a folder with a React of its own.
  resolve: { dedupe: ['react', 'react-dom', '@preact/signals-core'] },
  ssr: { noExternal: ['porchlight'] },
  // `'use client'` is for frameworks with Server Components, and means nothing here.
  build: { rolldownOptions: { onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning) } },
};
