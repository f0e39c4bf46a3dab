import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { activateLocale, activeLocale, type DateStyle, localeOf } from '@contract/locale';
import { isClient } from '@contract/people';
import type { Profile } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { browserLocale, forgetPickedLanguage, pickedLanguage, switchLanguage } from '@/lib/locale';

const DIALOG_CHECK_MS = 250;

/** Drawing the page anew would drop what is typed in a dialog. Gives a function that cancels the wait. */
function whenNoDialogIsOpen(act: () => void): () => void {
  const tryNow = (): void => {
    if (document.querySelector('.modal, .drawer')) return;
    clearInterval(timer);
    act();
  };
  const timer = setInterval(tryNow, DIALOG_CHECK_MS);
  tryNow();
  return () => clearInterval(timer);
}

/** Keeps the page in the member's locale. Gives its date style once screens can be drawn in it. */
export function useMemberLocale(me: Profile | undefined): DateStyle | undefined {
  const { api } = useLiveCache();
  const [shownStyle, setShownStyle] = useState<DateStyle>();
  const hasTold = useRef(false);

  useLayoutEffect(() => {
    if (!me?.locale) return;
    if (me.locale.language) forgetPickedLanguage();
    const { language, dateStyle } = localeOf(
      {
        ...me.locale,
        language: me.locale.language ?? pickedLanguage() ?? null,
        browser_locale: browserLocale(),
      },
      { isClient: isClient(me) },
    );
    return whenNoDialogIsOpen(() => {
      if (switchLanguage(language)) return;
      activateLocale({ ...activeLocale(), dateStyle });
      setShownStyle(dateStyle);
    });
  }, [me]);

  // Mail follows the browser too. It is told once a page, or two browsers would keep correcting each other.
  useEffect(() => {
    if (!me?.locale || !shownStyle || hasTold.current) return;
    hasTold.current = true;
    const body = { browser_locale: browserLocale(), language: pickedLanguage() };
    // If this fails, the next page tries again.
    if (body.language || me.locale.browser_locale !== body.browser_locale)
      api.put('/v1/members/me/locale', { body }).catch(() => undefined);
  }, [api, me, shownStyle]);

  return shownStyle;
}
