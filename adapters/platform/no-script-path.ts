/**
 * The value of a form's hidden `action` field. It has a file of its own so that a component can name it and
 * leave the rest of `forms.ts` to the code that sends.
 */
export const NO_SCRIPT_PATH = '/_dm/s/rt/widgets/dmform.submit.jsp';
