# Sourced by the suites that put a club behind nginx, which is set up as docs/hosting.md says.
proxy="$(sed -n '/^location /,/^}/p' docs/hosting.md)"

# Moves to a folder that is removed at the end, when all that was started is stopped too.
enter_scratch_folder() {
    cd "$(mktemp -d)"
    trap 'kill $(jobs -p); wait; rm -rf "$PWD"' EXIT
    export PONNUKI_HOME="$PWD"
}

# make_certificates NAME: writes authority.pem, and club.pem with club.key for a name such as DNS:localhost.
make_certificates() {
    local key=(-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1)
    openssl req -x509 "${key[@]}" -subj /CN=authority -keyout authority.key -out authority.pem 2>/dev/null
    openssl req -x509 "${key[@]}" -subj /CN=club -keyout club.key -out club.pem -CA authority.pem -CAkey authority.key \
        -addext "subjectAltName=$1" -addext basicConstraints=CA:FALSE 2>/dev/null
}

# start_nginx ADDRESS PORT: speaks TLS at the address, for a club at that port of loopback.
start_nginx() {
    cat >nginx.conf <<CONF
daemon off; master_process off; user $(id -un) $(id -gn); pid $PWD/pid; events {}
http {
    access_log off; client_body_temp_path $PWD; proxy_temp_path $PWD;
    fastcgi_temp_path $PWD; uwsgi_temp_path $PWD; scgi_temp_path $PWD;
    server {
        listen $1 ssl; ssl_certificate $PWD/club.pem; ssl_certificate_key $PWD/club.key;
        ${proxy/8363/$2}
    }
}
CONF
    /usr/sbin/nginx -e stderr -c "$PWD/nginx.conf" &
    # It writes this file once it is listening.
    for _ in $(seq 100); do [ -s pid ] || sleep 0.1; done
}
