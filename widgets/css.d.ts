/** A style sheet as minified text, for `runtime.addStyle`. It travels inside its widget's chunk. */
declare module '*.css?text' {
  const css: string;
  export default css;
}
