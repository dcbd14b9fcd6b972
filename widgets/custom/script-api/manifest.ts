export default {
  kind: 'service',
  name: 'script-api',
  provides: [
    'getLoggedInMember',
    'getLoggedInUser',
    'loadScriptAMD',
    'replacePhoneNumber',
    'injectRuleToPage',
    'reInitWidgets',
  ],
  answers: ['pageData'],
} satisfies Manifest;
