import { Module } from '@nestjs/common';
import { TribesController } from './tribes.controller';
import { TribesReader } from './tribes.reader';
import { TribesService } from './tribes.service';

@Module({ controllers: [TribesController], providers: [TribesReader, TribesService] })
export class TribesModule {}
