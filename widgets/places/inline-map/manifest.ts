import { MAP_REQUIREMENTS } from '../shared/requirements';

export default {
  kind: 'widget',
  name: 'inline-map',
  selector: 'div.inlineMap,[data-drawn-map]',
  when: 'visible',
  order: 400,
  requires: MAP_REQUIREMENTS,
} satisfies Manifest;
