// biome-ignore-all lint/suspicious/noExplicitAny: the browser's own methods, each with its own overloads
type Method = (...args: any[]) => any;

/** Puts `handle` in a method's place. It gets the receiver, the arguments, and a function that makes the real call. */
export function interceptMethod<Self>(
  owner: Self,
  name: string,
  handle: (self: Self, args: any[], proceed: Method) => unknown,
): void {
  const methods = owner as Record<string, Method | undefined>;
  const real = methods[name];
  if (!real) return;
  methods[name] = new Proxy(real, {
    apply: (_, self, args) => handle(self, args, (...given) => real.apply(self, given)),
  });
}

export function interceptSetter<Self>(
  owner: Self,
  name: string,
  handle: (self: Self, value: any, proceed: (value: unknown) => void) => void,
): void {
  const real = Object.getOwnPropertyDescriptor(owner, name)?.set;
  if (!real) return;
  Object.defineProperty(owner, name, {
    set(value) {
      handle(this, value, (given) => real.call(this, given));
    },
  });
}

export function interceptConstructor(name: string, handle: (args: any[], proceed: Method) => object): void {
  const globals = window as any;
  globals[name] &&= new Proxy(globals[name], {
    construct: (real, args, target) => handle(args, (...given) => Reflect.construct(real, given, target)),
  });
}
