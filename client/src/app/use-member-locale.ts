import { useEffect, useRef } from 'react';
import { localeOf } from '@contract/locale';
import { isClient } from '@contract/people';
import type { Profile } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { browserLocale, switchLocale } from '@/lib/locale';

/** Keeps the page in the member's locale, and tells the server their browser's, which mail then follows. */
export function useMemberLocale(me: Profile | undefined): void {
  const { api } = useLiveCache();
  // Once a page, or two browsers would keep correcting each other.
  const hasTold = useRef(false);

  useEffect(() => {
    if (!me?.locale) return;
    const browser_locale = browserLocale();
    const locale = localeOf({ ...me.locale, browser_locale }, { isClient: isClient(me) });
    if (switchLocale(locale) || hasTold.current) return;
    hasTold.current = true;
    // If it fails, the next page tries again.
    if (me.locale.browser_locale !== browser_locale)
      api.PUT('/v1/members/me/locale', { body: { browser_locale } }).catch(() => undefined);
  }, [api, me]);
}
