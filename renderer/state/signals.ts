// The window's state is plain classes whose fields are signals (@preact/signals-core). A component's render and a
// painter note which fields they read, and run again when one of those is assigned another value.
//
// So a tracked field is replaced, never changed in place: `this.list = [...this.list, entry]`, not `this.list.push`.
import { computed, signal } from "@preact/signals-core";

/** Gives each object its own value, made when it is first asked for. */
function onePerObject<T>(create: (owner: object) => T): (owner: object) => T {
  const values = new WeakMap<object, T>();
  return (owner) => {
    if (!values.has(owner)) values.set(owner, create(owner));
    return values.get(owner) as T;
  };
}

/** Marks a field that views depend on. */
export function tracked(prototype: object, key: string): void {
  const signalOf = onePerObject(() => signal<unknown>(undefined));
  Object.defineProperty(prototype, key, {
    get() {
      return signalOf(this).value;
    },
    set(value) {
      signalOf(this).value = value;
    },
  });
}

/** Marks a getter whose result is kept until a tracked field that it read changes. A Lit property is not one. */
export function derived(_prototype: object, _key: string, getter: PropertyDescriptor): void {
  const compute = getter.get as () => unknown;
  const signalOf = onePerObject((owner) => computed(() => compute.call(owner)));
  getter.get = function () {
    return signalOf(this).value;
  };
}

/** Calls `act` at once, and again whenever `read` gives another value, until `life` aborts. */
export function watch<T>(read: () => T, act: (value: T) => unknown, life?: AbortSignal): void {
  const stop = computed(read).subscribe(act);
  life?.addEventListener("abort", stop);
}
