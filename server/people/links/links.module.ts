import { Module } from '@nestjs/common';
import { OneTimeLinks } from './one-time-links';

@Module({ providers: [OneTimeLinks], exports: [OneTimeLinks] })
export class LinksModule {}
