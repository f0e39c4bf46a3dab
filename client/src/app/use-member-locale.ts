import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { activateLocale, activeLocale, type DateStyle, localeOf } from '@contract/locale';
import { isClient } from '@contract/people';
import type { Profile } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { browserLocale, switchLanguage } from '@/lib/locale';

/** Keeps the page in the member's locale. Gives its date style once screens can be drawn in it. */
export function useMemberLocale(me: Profile | undefined): DateStyle | undefined {
  const { api } = useLiveCache();
  const [shownStyle, setShownStyle] = useState<DateStyle>();
  const hasTold = useRef(false);

  useLayoutEffect(() => {
    if (!me?.locale) return;
    const choices = { ...me.locale, browser_locale: browserLocale() };
    const { language, dateStyle } = localeOf(choices, { isClient: isClient(me) });
    if (switchLanguage(language)) return;
    activateLocale({ ...activeLocale(), dateStyle });
    // eslint-disable-next-line react-hooks/set-state-in-effect -- screens must wait for the line above
    setShownStyle(dateStyle);
  }, [me]);

  // Mail follows the browser too. It is told once a page, or two browsers would keep correcting each other.
  useEffect(() => {
    if (!me?.locale || !shownStyle || hasTold.current) return;
    hasTold.current = true;
    const browser_locale = browserLocale();
    // If this fails, the next page tries again.
    if (me.locale.browser_locale !== browser_locale)
      api.put('/v1/members/me/locale', { body: { browser_locale } }).catch(() => undefined);
  }, [api, me, shownStyle]);

  return shownStyle;
}
