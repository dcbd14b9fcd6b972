/** Global, so that a manifest is data alone, and its folder can move. */
type Manifest = import('./manifests').Manifest;
