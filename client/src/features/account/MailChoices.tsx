import { type ReactNode, useRef, useState } from 'react';
import type { MailTopic } from '@contract/mail';
import { t } from '@contract/message-text';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toastError } from '@/lib/toasts';
import { Loaded, Notice, Skeleton } from '@/ui/States';
import { mailChoicesQuery } from './queries';

const TOPICS: Record<MailTopic, { label: string; hint: string }> = {
  mentions: { label: t('Mentions'), hint: t('Someone names you in a comment') },
  assignments: {
    label: t('Assignments'),
    hint: t('You are given work, a project or a role, or lose one'),
  },
  approvals: {
    label: t('Approvals'),
    hint: t('A request or a deliverable waits for you, or is decided'),
  },
  comments: { label: t('Comments'), hint: t('Replies to you, and comments on what you follow') },
  changes: { label: t('Other changes'), hint: t('What you follow is edited, moved or deleted') },
};

/** Shows a change at once, and saves changes in sequence, so that the last one wins. */
function Choice({ topic, isSaved }: { topic: MailTopic; isSaved: boolean }): ReactNode {
  const cache = useLiveCache();
  const [unsaved, setUnsaved] = useState<boolean>();
  const saving = useRef(Promise.resolve());

  const choose = (isOn: boolean): void => {
    setUnsaved(isOn);
    const save = saving.current
      .then(() => cache.api.put('/v1/notifications/mail-choices', { body: { [topic]: isOn } }))
      .then(() => cache.readAgain('account'))
      .catch(toastError)
      .then(() => {
        if (saving.current === save) setUnsaved(undefined);
      });
    saving.current = save;
  };

  return (
    <label className="account-row row">
      <span className="account-row-text">
        {TOPICS[topic].label}
        <span className="muted small">{TOPICS[topic].hint}</span>
      </span>
      <input
        type="checkbox"
        checked={unsaved ?? isSaved}
        onChange={(event) => choose(event.target.checked)}
      />
    </label>
  );
}

export function MailChoices(): ReactNode {
  const { me, settings } = useStudio();
  const { mail_enabled, sending_paused } = settings;
  return (
    <section className="panel" aria-label={t('Notifications by mail')}>
      <div>
        <h2>{t('Notifications by mail')}</h2>
        <p className="muted plain-text">
          {t('The bell shows everything. Choose what also goes to {email}.', { email: me.email })}
        </p>
      </div>
      {(!mail_enabled || sending_paused) && (
        <Notice tone="warning">
          {mail_enabled
            ? t('Mail is paused in this studio. Your choices apply once it is on.')
            : t('Mail is off in this studio. Your choices apply once it is on.')}
        </Notice>
      )}
      <Loaded from={useLive(mailChoicesQuery)} skeleton={<Skeleton rows={5} height={48} />}>
        {(choices) => (
          <ul className="account-rows">
            {(Object.keys(TOPICS) as MailTopic[]).map((topic) => (
              <li key={topic}>
                <Choice topic={topic} isSaved={choices[topic]} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
