import { chooseRenderer } from '../../core/lifecycle/renderer';
import type { WidgetContext } from '../../core/types';
import type { startService } from '../react/renderer';

type PageRenderer = ReturnType<typeof startService>;

let loaded: PageRenderer | undefined;
let loading: Promise<PageRenderer> | undefined;

/** React or Preact, whichever the page draws its own widgets with. */
export function pageRenderer(): PageRenderer {
  if (!loaded) throw new Error('porchlight/renderer works only inside a component that was given to defineWidget');
  return loaded;
}

export async function drawComponent<Props extends { element: HTMLElement; context: WidgetContext }>(
  component: (props: Props) => unknown,
  props: Props,
): Promise<void> {
  const { element, context } = props;
  // Chosen once, since a component's hooks must come from the renderer that draws it.
  loading ??= context.load(chooseRenderer(context.settings.renderer, context.$device.get()) as never);
  loaded = await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  loaded.mountIsland(element, loaded.jsx(component as () => null, props), context);
}
