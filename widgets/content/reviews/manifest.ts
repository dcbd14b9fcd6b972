export default {
  kind: 'widget',
  name: 'reviews',
  // So the builder spells it. `.review` alone is a name that anyone's markup may use.
  selector: '.revewTextWrapper',
  when: 'visible',
  controls: '.review .show-more',
  fallbackCss: '[data-porchlight-failed~=reviews]{height:auto!important}',
  order: 380,
} satisfies Manifest;
