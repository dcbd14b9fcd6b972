// How an optimised page gets the runtime and jQuery without waiting for them.

/** A global function that fetches jQuery. It exists only until jQuery has come. */
export const LOAD_JQUERY = 'porchlightLoadJQuery';
/** Fired at the window once it has. */
export const JQUERY_LOADED = 'porchlight:jquery';

/** The global that holds what the runtime adds to `$`, for code that uses nothing else of it. */
export const EXTENSIONS = 'porchlight$';

/** A global object with a function for each chunk that came in one file with the entry. It gives the chunk's exports. */
export const BUNDLED_CHUNKS = 'porchlightChunks';

/** At the top of a file, this has Chromium compile all of it in the background as it downloads. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** On the scripts that the host has put in a page. They start it, so another page's content must not bring them. */
export const OWN_SCRIPT = 'script[data-porchlight]';
