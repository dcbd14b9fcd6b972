export default {
  kind: 'widget',
  name: 'slide-nav',
  selector: '#slideDownNav,#slideUpNav,#dmSlideRightNavLeft,.popupNavMain',
  when: 'ready',
  controls: '#slideDownTrigger,.slideDownTrigger,#toggleMenuTrigger',
  needs: ['layers'],
  order: 90,
} satisfies Manifest;
