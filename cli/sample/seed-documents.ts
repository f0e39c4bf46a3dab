import type { CreateDocument } from '../../server/work/documents/documents.dto';
import { DocumentsService } from '../../server/work/documents/documents.service';
import type { Who } from './people';
import { richText, type SampleStudio } from './sample-studio';

interface SampleDocument extends Pick<CreateDocument, 'title' | 'url' | 'is_pinned' | 'is_shared'> {
  by: Who;
  /** One for each version, oldest first. */
  texts?: string[];
  isPicture?: boolean;
}

export const GLOBAL_DOCUMENTS: SampleDocument[] = [
  {
    by: 'hr',
    title: 'How we take time off',
    is_pinned: true,
    texts: [
      'Ask in the calendar, and tell your lead.',
      'Ask in the calendar a week ahead, and tell your lead.\nSick leave can be entered afterwards.\nThis is sample text.',
    ],
  },
  {
    by: 'lead',
    title: 'What a finished task means',
    texts: ['It is reviewed, tested and on staging, and its deliverable is handed in.'],
  },
  { by: 'designer', title: 'Brand guide', url: 'https://example.com/sample-brand-guide' },
  { by: 'admin', title: 'Sơ đồ văn phòng', isPicture: true },
];

/** By the name of their project. */
export const PROJECT_DOCUMENTS: Record<string, SampleDocument[]> = {
  Storefront: [
    {
      by: 'lead',
      title: 'Scope of the checkout',
      is_pinned: true,
      is_shared: true,
      texts: [
        'Buyers pay by card.',
        'Buyers pay by card, or in cash on delivery.',
        'Buyers pay by card, or in cash on delivery. Each order gets an invoice by e-mail.\nInstalments are left for a later release.\nThis is sample text.',
      ],
    },
    { by: 'designer', title: 'Basket layout', isPicture: true, is_shared: true },
    {
      by: 'member',
      title: "The payment provider's manual",
      url: 'https://example.com/sample-manual',
    },
    {
      by: 'member',
      title: 'How to deploy',
      texts: ['Merge to main, wait for the checks, and promote staging to production.'],
    },
  ],
  'Clinic Booking': [
    {
      by: 'designer',
      title: 'Notes from the front desk',
      texts: ['Most bookings come by phone before nine. Patients forget those made weeks ahead.'],
    },
  ],
};

export async function seedDocuments(
  studio: SampleStudio,
  project_id: string | null,
  samples: SampleDocument[],
): Promise<void> {
  for (const { by, texts = [], isPicture, ...fields } of samples) {
    const [content, ...later] = texts.map(richText);
    const url = isPicture ? await studio.uploadPicture(by) : fields.url;
    const { id } = await studio
      .as(by, DocumentsService)
      .create({ ...fields, project_id, content, url });
    for (const next of later) await studio.as(by, DocumentsService).update(id, { content: next });
  }
}
