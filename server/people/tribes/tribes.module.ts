import { Module } from '@nestjs/common';
import { TribeKind } from './tribe.kind';
import { TribesController } from './tribes.controller';
import { TribesReader } from './tribes.reader';
import { TribesService } from './tribes.service';

@Module({ controllers: [TribesController], providers: [TribeKind, TribesReader, TribesService] })
export class TribesModule {}
