SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.attempts (
    player_id integer NOT NULL,
    day text NOT NULL,
    puzzle text NOT NULL,
    status text NOT NULL,
    started_ms bigint NOT NULL,
    seconds integer
);
CREATE TABLE public.members (
    group_id integer NOT NULL,
    player_id integer NOT NULL
);
CREATE TABLE public.netforge_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.player_groups (
    id integer NOT NULL,
    name text NOT NULL,
    invite text NOT NULL
);
CREATE SEQUENCE public.player_groups_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.player_groups_id_seq OWNED BY public.player_groups.id;
CREATE TABLE public.players (
    id integer NOT NULL,
    token_hash bytea NOT NULL,
    name text NOT NULL
);
CREATE SEQUENCE public.players_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;
CREATE TABLE public.tallies (
    day text NOT NULL,
    puzzle text NOT NULL,
    seconds integer NOT NULL,
    solves integer NOT NULL
);
ALTER TABLE ONLY public.player_groups ALTER COLUMN id SET DEFAULT nextval('public.player_groups_id_seq'::regclass);
ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);
INSERT INTO public.attempts VALUES (1, '2026-05-26', 'aa18dda8366a5912', 'ranked', 1779796800000, 50);
INSERT INTO public.attempts VALUES (2, '2026-05-26', 'aa18dda8366a5912', 'ranked', 1779796850000, 40);
INSERT INTO public.attempts VALUES (3, '2026-05-26', 'aa18dda8366a5912', 'hinted', 1779796890000, 30);
INSERT INTO public.attempts VALUES (4, '2026-05-26', 'aa18dda8366a5912', 'playing', 1779796920000, NULL);
INSERT INTO public.members VALUES (1, 1);
INSERT INTO public.members VALUES (1, 2);
INSERT INTO public.netforge_version VALUES ('1');
INSERT INTO public.player_groups VALUES (1, 'Family', 'z0OSjXX_kPy-yHG_ZMknnw');
INSERT INTO public.players VALUES (1, '\x75db6c30c07fc54583f54bc30aeabe809d56bcd640ff92f4c09922d4cfeae564', 'Ada');
INSERT INTO public.players VALUES (2, '\x84e2aeb02241a1ed8b9dfd297c419aeca7d17145b6ccf55de9d7a54aa469c18b', 'Zoë <b>');
INSERT INTO public.players VALUES (3, '\xe47fc87dd9cd8148e52ecd9c8f399261d403ba175ecc881d45c7e054d36b8513', 'Hinted');
INSERT INTO public.players VALUES (4, '\x3c0e1027ff8e7686d458f201866115cd48fd768e12511ae990fb80c7baff96a5', 'Halfway');
INSERT INTO public.tallies VALUES ('2026-05-26', 'aa18dda8366a5912', 50, 1);
INSERT INTO public.tallies VALUES ('2026-05-26', 'aa18dda8366a5912', 40, 1);
SELECT pg_catalog.setval('public.player_groups_id_seq', 1, true);
SELECT pg_catalog.setval('public.players_id_seq', 4, true);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player_id, day, puzzle);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (group_id, player_id);
ALTER TABLE ONLY public.netforge_version
    ADD CONSTRAINT netforge_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.player_groups
    ADD CONSTRAINT player_groups_invite_key UNIQUE (invite);
ALTER TABLE ONLY public.player_groups
    ADD CONSTRAINT player_groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (day, puzzle, seconds);
CREATE INDEX attempts_by_time ON public.attempts USING btree (day, puzzle, status, seconds, started_ms);
CREATE INDEX members_by_player ON public.members USING btree (player_id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.player_groups(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
