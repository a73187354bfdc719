// A browser drops the focus to the body when its element is removed or disabled, as a button often
// is by its own action. A keyboard user would have to start again from the top of the window.

const LAYER = '[role=dialog], [role=menu]';
const STAND_IN = 'data-focus-stand-in';

/** An element that had the focus, and then what held it at the time, from the inside out. */
type Trail = HTMLElement[];

function trailOf(element: HTMLElement | null): Trail {
  return element && element !== document.body ? [element, ...trailOf(element.parentElement)] : [];
}

const isUsable = (element: Element): boolean =>
  element.isConnected && !element.matches(':disabled');

function takesFocus(element: HTMLElement): boolean {
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/** A container takes the focus only for now, so that Tab goes on from there. */
function standsIn(container: HTMLElement): boolean {
  if (!container.textContent) return false;
  if (container.hasAttribute('tabindex')) return takesFocus(container);
  const release = (): void => {
    container.removeAttribute('tabindex');
    container.removeAttribute(STAND_IN);
  };
  container.tabIndex = -1;
  container.setAttribute(STAND_IN, '');
  if (!takesFocus(container)) {
    release();
    return false;
  }
  // A window that goes to the background blurs the element, which keeps the focus all the same.
  container.onblur = () => {
    if (!document.hasFocus() && document.activeElement === container) return;
    container.onblur = null;
    release();
  };
  return true;
}

function restore([element, ...containers]: Trail): boolean {
  return (isUsable(element!) && takesFocus(element!)) || containers.filter(isUsable).some(standsIn);
}

/** Whether no control has the focus, so that it can be moved without getting in the user's way. */
export function isFocusFree(): boolean {
  const focused = document.activeElement;
  return !focused || focused === document.body || focused.hasAttribute(STAND_IN);
}

/** Gives a lost focus to the nearest thing that is left, until the returned function is called. */
export function keepFocus(): () => void {
  // The latest first: one for the page, and one for each dialog or menu over it.
  let visits: { layer: Element; trail: Trail }[] = [];

  function note({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement) || target === document.body) return;
    const layer = target.closest(LAYER) ?? document.body;
    const others = visits.filter((each) => each.layer !== layer && each.layer.isConnected);
    visits = [{ layer, trail: trailOf(target) }, ...others];
  }

  const observer = new MutationObserver(() => {
    const last = visits[0]?.trail[0];
    if (!last || isUsable(last)) return;
    if (document.activeElement !== document.body && document.activeElement !== last) return;
    if (!visits.some(({ trail }) => restore(trail))) visits = [];
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
  document.addEventListener('focusin', note);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', note);
  };
}
