import path from 'node:path';

const OLDER = path.resolve('tests/react/react-18/node_modules');

/** For esbuild's `alias`, by React's major version. */
export const REACT_VERSIONS = { 18: { react: `${OLDER}/react`, 'react-dom': `${OLDER}/react-dom` }, 19: {} };
