import type { ReleaseStatus } from '../../server/contract/releases';
import type { Who } from './people';

export interface SampleItem {
  content: string;
  who: Who[];
  is_completed?: boolean;
  description?: string;
  /** The titles of the project's bugs that are linked to it. */
  bugs?: string[];
}

export interface SampleRelease {
  name: string;
  /** Days from this week's Monday. */
  due: number;
  status: ReleaseStatus;
  /** Why the client sent it back. */
  reason?: string;
  items: SampleItem[];
}

/** By the name of their project. */
export const SAMPLE_RELEASES: Record<string, SampleRelease[]> = {
  Storefront: [
    {
      name: '1.0 Catalogue',
      due: -10,
      status: 'CLIENT_CONFIRMED',
      items: [
        { content: 'Product list and search', who: ['frontend'], is_completed: true },
        { content: 'Product page', who: ['frontend', 'designer'], is_completed: true },
      ],
    },
    {
      name: '1.1 Basket',
      due: 6,
      status: 'CLIENT_CONFIRMING',
      items: [
        { content: 'A basket that is kept between visits', who: ['member'], is_completed: true },
        {
          content: 'Vouchers',
          who: ['member'],
          is_completed: true,
          bugs: ['A voucher can be used twice'],
        },
      ],
    },
    {
      name: '1.2 Checkout',
      due: 11,
      status: 'DEVELOPING',
      reason:
        'The total on the last step must include delivery before we can show this to our shops.',
      items: [
        {
          content: 'Pay by card',
          who: ['member', 'frontend'],
          description:
            'A buyer pays without leaving the shop, and is told why a card was declined.',
          bugs: ['The total leaves out delivery', 'The card form loses focus after an error'],
        },
        {
          content: 'Invoices by e-mail',
          who: ['freelancer'],
          bugs: ['Hóa đơn hiển thị sai tên khách hàng'],
        },
        { content: 'Delivery addresses', who: ['frontend'], is_completed: true },
        { content: 'Order confirmation page', who: [] },
      ],
    },
  ],
  'Clinic Booking': [
    {
      name: 'Pilot at one clinic',
      due: 25,
      status: 'TO_DO',
      items: [
        { content: 'Book a free time', who: ['frontend'] },
        { content: 'A reminder on the day before', who: ['designer'] },
      ],
    },
  ],
};
