export default {
  kind: 'widget',
  name: 'accordion',
  selector: '[dmle_extension=ssraccordion]',
  when: 'visible',
  controls: '[data-grab=accordion-item-title-wrapper]',
  fallbackCss: '[data-porchlight-failed~=accordion] *{max-height:none!important}',
  order: 280,
} satisfies Manifest;
