import { useAtom } from 'jotai';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { themeAtom } from '@/lib/theme';
import { PageBody, PageHeader } from '@/ui/Page';
import { Tabs } from '@/ui/Tabs';
import { ApiTokens } from './ApiTokens';
import { CalendarFeeds } from './CalendarFeeds';
import { LocaleChoices } from './LocaleChoices';
import { MailChoices } from './MailChoices';
import { Sessions } from './Sessions';
import { THEME_CHOICES } from './theme-choices';
import './SettingsPage.css';

// No icons: on a phone they would replace the labels, which fit here.
const THEME_TABS = THEME_CHOICES.map(({ value, label }) => ({ value, label }));

export default function SettingsPage(): ReactNode {
  const [theme, setTheme] = useAtom(themeAtom);
  return (
    <>
      <PageHeader title={t('Settings')} />
      <PageBody>
        <div className="account-settings stack">
          <section className="panel">
            <div className="row row-wrap">
              <div>
                <h2>{t('Theme')}</h2>
                <p className="muted">{t('For this browser.')}</p>
              </div>
              <div className="push-right">
                <Tabs
                  label={t('Theme')}
                  variant="segments"
                  tabs={THEME_TABS}
                  value={theme}
                  onChange={setTheme}
                />
              </div>
            </div>
          </section>
          <LocaleChoices />
          <MailChoices />
          <CalendarFeeds />
          <Sessions />
          <ApiTokens />
        </div>
      </PageBody>
    </>
  );
}
