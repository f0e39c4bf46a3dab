import { isStaff } from '@contract/people';
import { isClosed } from '@contract/projects';
import { Link2, Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { copyLink } from '@/lib/clipboard';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { InviteClientModal } from './InviteClientModal';
import { useProject } from './project-context';
import { LEAD_LABELS, LEAD_FIELDS } from './project-labels';
import { addressesToInvite } from './project-values';

export function ProjectPeople(): ReactNode {
  const { project, canManage } = useProject();
  const [inviting, setInviting] = useState<string>();
  const { me } = useStudio();
  const uninvited = addressesToInvite(project);

  return (
    <>
      <section className="panel">
        <h2>{t({ context: 'of a project', template: 'People' })}</h2>
        {project.project_member_relations.length === 0 && (
          <p className="muted">{t('Nobody is in this project yet.')}</p>
        )}
        <ul className="people-list">
          {project.project_member_relations.map(({ member, roles }) => (
            <li key={member.id} className="row row-wrap">
              {isStaff(me) ? (
                <Link href={paths.member(member.id)} className="row">
                  <PersonName person={member} />
                </Link>
              ) : (
                <PersonName person={member} />
              )}
              <span className="row row-wrap push-right">
                {LEAD_FIELDS.filter((field) => project[field] === member.id).map((field) => (
                  <Chip key={field} tone="brand">
                    {LEAD_LABELS[field]}
                  </Chip>
                ))}
                {project.freelancer_ids.includes(member.id) && (
                  <Chip tone="info">{t('Freelancer')}</Chip>
                )}
                {roles.map((role) => (
                  <Chip key={role.id}>{role.name}</Chip>
                ))}
              </span>
            </li>
          ))}
        </ul>
      </section>

      <section className="panel">
        <div className="row">
          <h2>{t('Clients')}</h2>
          {canManage && (
            <Button
              icon={Link2}
              className="push-right"
              onClick={() => void copyLink(paths.projectSignIn(project.id), msg('sign-in'))}
            >
              {t('Copy sign-in link')}
            </Button>
          )}
        </div>
        {project.stakeholders.length + uninvited.length === 0 && (
          <p className="muted">{t('This project has no clients.')}</p>
        )}
        <ul className="people-list">
          {project.stakeholders.map((client) => (
            <li key={client.id} className="row">
              <PersonName person={client} />
              <span className="truncate muted small push-right">{client.email}</span>
              {client.invitation_pending && <Chip tone="warning">{t('Invited')}</Chip>}
            </li>
          ))}
          {uninvited.map((email) => (
            <li key={email} className="row">
              <span className="truncate">{email}</span>
              <Chip>{t('No account')}</Chip>
              {canManage && !isClosed(project) && (
                <Button
                  icon={Mail}
                  className="push-right"
                  aria-label={t('Invite {email}', { email })}
                  onClick={() => setInviting(email)}
                >
                  {t('Invite')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      </section>
      {inviting && <InviteClientModal email={inviting} onClose={() => setInviting(undefined)} />}
    </>
  );
}
