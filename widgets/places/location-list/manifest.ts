import { MAP_REQUIREMENTS } from '../shared/requirements';

export default {
  kind: 'widget',
  name: 'location-list',
  selector: '.dmGeoLocation',
  when: 'visible',
  order: 410,
  requires: MAP_REQUIREMENTS,
} satisfies Manifest;
