let guard: (() => boolean) | undefined;

/** Call before the router mounts: listeners on the window run in the order they were added. */
export function installBackGuard(): void {
  window.addEventListener('popstate', (event) => guard?.() && event.stopImmediatePropagation());
}

/** While the guard returns true, the router does not receive Back or Forward. */
export function guardBack(holdsBack: () => boolean, signal: AbortSignal): void {
  guard = holdsBack;
  signal.addEventListener('abort', () => {
    if (guard === holdsBack) guard = undefined;
  });
}
