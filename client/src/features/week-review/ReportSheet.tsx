import type { ReactNode } from 'react';
import { formatDay, weekOf } from '@contract/dates';
import { REPORT_SECTIONS, type ReportSection } from '@contract/week-reviews';
import { useProject } from '@/features/projects/project-context';
import { weekTitle } from '@/features/weeks/week-options';
import { useStudio } from '@/lib/studio';
import type { ClientReport } from './queries';

const SECTIONS = Object.entries(REPORT_SECTIONS) as [ReportSection, string][];

export function ReportSheet({ report }: { report: ClientReport }): ReactNode {
  const { project } = useProject();
  const { start_date, end_date } = weekOf(report.week_time_id);
  const noun = project.management_type === 'GOAL' ? 'Goals' : 'Tasks';
  return (
    <article className="report-sheet stack">
      <header>
        <h3 className="title-input">{report.project.name}</h3>
        <p className="muted">
          {[
            useStudio().settings.name,
            weekTitle(project, start_date),
            `${formatDay(start_date)} - ${formatDay(end_date)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </header>
      {report.summary && <p className="plain-text">{report.summary}</p>}
      {SECTIONS.map(([section, title]) => (
        <section key={section}>
          <h4>
            {section === 'met' || section === 'missed' ? `${noun} ${section}` : title}{' '}
            <span className="muted">{report.sections[section].length || 'None'}</span>
          </h4>
          <ul>
            {report.sections[section].map(({ name, note }, index) => (
              <li key={index} className="review-line row">
                {name}
                <span className="muted small push-right">{note}</span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </article>
  );
}
